// List the numbers of each grid in spiral order.

const { readFileSync } = require("node:fs");

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

function spiral(grid) {
  // grid[row][column] is one number. Rows and columns count from 0.
  // The grid has grid.length rows and grid[0].length columns.
  const numbers = [];
  // TODO: add the grid's numbers to `numbers`, in the order in which the spiral meets them.

  return numbers;
}

function nextWord() {
  return words[wordsRead++];
}

function readGrid() {
  const height = Number(nextWord());
  const width = Number(nextWord());
  const grid = [];
  for (let row = 0; row < height; row++) {
    grid.push([]);
    for (let column = 0; column < width; column++) {
      grid[row].push(Number(nextWord()));
    }
  }
  return grid;
}

function main() {
  const gridCount = Number(nextWord());
  for (let i = 0; i < gridCount; i++) {
    const grid = readGrid();
    console.log(spiral(grid).join(" "));
  }
}

main();
