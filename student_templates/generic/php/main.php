<?php

function solve(array $lines): void
{
    // TODO: work out the answer from the lines, and show it with echo.
}

solve(file("php://stdin", FILE_IGNORE_NEW_LINES));
