// List the numbers of each grid in spiral order.

import { readFileSync } from "node:fs";

type Grid = number[][];

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

function spiral(grid: Grid): number[] {
  // grid[row][column] is one number. Rows and columns count from 0.
  // The grid has grid.length rows and grid[0].length columns.
  const numbers: number[] = [];
  // The cells still to visit are within these bounds, ends included.
  let top = 0;
  let bottom = grid.length - 1;
  let left = 0;
  let right = grid[0].length - 1;
  while (top <= bottom && left <= right) {
    for (let column = left; column <= right; column++) {
      numbers.push(grid[top][column]);
    }
    top++;
    for (let row = top; row <= bottom; row++) {
      numbers.push(grid[row][right]);
    }
    right--;
    // If only one row or one column was left, it is used up, and there is no way back.
    if (top > bottom || left > right) {
      break;
    }
    for (let column = right; column >= left; column--) {
      numbers.push(grid[bottom][column]);
    }
    bottom--;
    for (let row = bottom; row >= top; row--) {
      numbers.push(grid[row][left]);
    }
    left++;
  }

  return numbers;
}

function nextWord(): string {
  return words[wordsRead++];
}

function readGrid(): Grid {
  const height = Number(nextWord());
  const width = Number(nextWord());
  const grid: Grid = [];
  for (let row = 0; row < height; row++) {
    grid.push([]);
    for (let column = 0; column < width; column++) {
      grid[row].push(Number(nextWord()));
    }
  }
  return grid;
}

function main(): void {
  const gridCount = Number(nextWord());
  for (let i = 0; i < gridCount; i++) {
    const grid = readGrid();
    console.log(spiral(grid).join(" "));
  }
}

main();
