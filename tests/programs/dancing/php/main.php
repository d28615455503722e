<?php

function fewestTeams(int $size, string $piece): int
{
    if ($piece === "K") {
        return $size === 1 ? 1 : 4;
    }
    if ($piece === "N") {
        return $size <= 2 ? 1 : 2;
    }
    return $size;
}

while (fscanf(STDIN, "%d %s", $size, $piece) === 2) {
    echo fewestTeams($size, $piece), "\n";
}
