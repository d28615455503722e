// Work out each grid after one step of the Game of Life.

const { readFileSync } = require("node:fs");

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

function liveNeighbours(grid, row, column) {
  // grid[row][column] is "#" or ".". Rows and columns count from 0.
  // The grid has grid.length rows and grid[0].length columns.
  // TODO: return how many of this cell's neighbours are alive.
  return 0;
}

function step(grid) {
  // TODO: return the grid as it is one step later. Use the function above.
  return grid;
}

function nextWord() {
  return words[wordsRead++];
}

function readGrid() {
  const height = Number(nextWord());
  nextWord(); // The width: each row knows its own length.
  const grid = [];
  for (let row = 0; row < height; row++) {
    grid.push(nextWord().split(""));
  }
  return grid;
}

function main() {
  const gridCount = Number(nextWord());
  for (let i = 0; i < gridCount; i++) {
    const grid = readGrid();
    for (const row of step(grid)) {
      console.log(row.join(""));
    }
  }
}

main();
