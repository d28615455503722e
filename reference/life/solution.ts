// Work out each grid after one step of the Game of Life.

import { readFileSync } from "node:fs";

type Grid = string[][];

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

// Nothing lives outside the grid.
function isAlive(grid: Grid, row: number, column: number): boolean {
  const height = grid.length;
  const width = grid[0].length;
  const isInside = row >= 0 && row < height && column >= 0 && column < width;
  return isInside && grid[row][column] === "#";
}

function liveNeighbours(grid: Grid, row: number, column: number): number {
  // grid[row][column] is "#" or ".". Rows and columns count from 0.
  // The grid has grid.length rows and grid[0].length columns.
  let count = 0;
  for (let nearRow = row - 1; nearRow <= row + 1; nearRow++) {
    for (let nearColumn = column - 1; nearColumn <= column + 1; nearColumn++) {
      const isItself = nearRow === row && nearColumn === column;
      if (!isItself && isAlive(grid, nearRow, nearColumn)) {
        count++;
      }
    }
  }
  return count;
}

function step(grid: Grid): Grid {
  const height = grid.length;
  const width = grid[0].length;
  // The old grid is only read and the new one only written, so all cells change at once.
  const next = grid.map((cells) => [...cells]);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const count = liveNeighbours(grid, row, column);
      const willLive = count === 3 || (count === 2 && isAlive(grid, row, column));
      next[row][column] = willLive ? "#" : ".";
    }
  }
  return next;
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
