// Work out each grid after one step of the Game of Life.

import { readFileSync } from "node:fs";

type Grid = string[][];

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

function liveNeighbours(grid: Grid, row: number, column: number): number {
  // grid[row][column] is "#" or ".". Rows and columns count from 0.
  // The grid has grid.length rows and grid[0].length columns.
  // TODO: return how many of this cell's neighbours are alive.
  return 0;
}

function step(grid: Grid): Grid {
  // TODO: return the grid as it is one step later. Use the function above.
  return grid;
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
    for (const row of step(grid)) {
      console.log(row.join(""));
    }
  }
}

main();
