use strict;
use warnings;

sub solve {
    my @lines = @_;
    # TODO: work out the answer from the lines, and show it with print.
    return;
}

chomp(my @lines = <STDIN>);
solve(@lines);
