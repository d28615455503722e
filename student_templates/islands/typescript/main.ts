// Count the islands on each map, and find the size of the largest.

import { readFileSync } from "node:fs";

type Grid = string[][];

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

type Islands = { count: number; largest: number };

function survey(grid: Grid): Islands {
  // grid[row][column] is "#" for land and "." for water.
  // The map has grid.length rows and grid[0].length columns.
  const islands = { count: 0, largest: 0 };
  // TODO: set islands.count, and set islands.largest to the size of the largest.

  return islands;
}

function nextWord(): string {
  return words[wordsRead++];
}

function readGrid(): Grid {
  const height = Number(nextWord());
  nextWord(); // The width: each row knows its own length.
  const grid: Grid = [];
  for (let row = 0; row < height; row++) {
    grid.push(nextWord().split(""));
  }
  return grid;
}

function main(): void {
  const gridCount = Number(nextWord());
  for (let i = 0; i < gridCount; i++) {
    const grid = readGrid();
    const islands = survey(grid);
    console.log(`${islands.count} ${islands.largest}`);
  }
}

main();
