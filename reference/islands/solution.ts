// Count the islands on each map, and find the size of the largest.

import { readFileSync } from "node:fs";

type Grid = string[][];

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

type Islands = { count: number; largest: number };

// Turns the island at this cell into water, and returns its size.
// The calls go at most 2,500 deep, which the stack can hold.
function flood(grid: Grid, row: number, column: number): number {
  const height = grid.length;
  const width = grid[0].length;
  const isInside = row >= 0 && row < height && column >= 0 && column < width;
  if (!isInside || grid[row][column] !== "#") {
    return 0;
  }
  grid[row][column] = ".";
  let size = 1;
  size += flood(grid, row - 1, column);
  size += flood(grid, row + 1, column);
  size += flood(grid, row, column - 1);
  size += flood(grid, row, column + 1);
  return size;
}

function survey(grid: Grid): Islands {
  // grid[row][column] is "#" for land and "." for water.
  // The map has grid.length rows and grid[0].length columns.
  const islands = { count: 0, largest: 0 };
  const height = grid.length;
  const width = grid[0].length;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const size = flood(grid, row, column);
      if (size > 0) {
        islands.count++;
      }
      if (size > islands.largest) {
        islands.largest = size;
      }
    }
  }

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
