use strict;
use warnings;

sub fewest_teams {
    my ($size, $piece) = @_;
    return $size == 1 ? 1 : 4 if $piece eq "K";
    return $size <= 2 ? 1 : 2 if $piece eq "N";
    return $size;
}

while (my $line = <STDIN>) {
    my ($size, $piece) = split " ", $line;
    print fewest_teams($size, $piece), "\n";
}
