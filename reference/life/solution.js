// Work out each grid after one step of the Game of Life.

const { readFileSync } = require("node:fs");

// Outside the grid the cell is undefined, so nothing lives there.
function isAlive(grid, row, column) {
  return grid[row]?.[column] === "#";
}

function liveNeighbours(grid, row, column) {
  let count = 0;
  for (const nearRow of [row - 1, row, row + 1]) {
    for (const nearColumn of [column - 1, column, column + 1]) {
      const isItself = nearRow === row && nearColumn === column;
      if (!isItself && isAlive(grid, nearRow, nearColumn)) {
        count++;
      }
    }
  }
  return count;
}

function willLive(grid, row, column) {
  const count = liveNeighbours(grid, row, column);
  return count === 3 || (count === 2 && isAlive(grid, row, column));
}

// `map` builds new arrays and leaves the old grid alone, so all cells change at once.
function step(old) {
  return old.map((cells, row) =>
    cells.map((_, column) => (willLive(old, row, column) ? "#" : ".")),
  );
}

function main() {
  const words = readFileSync(0, "utf8").trim().split(/\s+/);
  const gridCount = Number(words.shift());
  for (let i = 0; i < gridCount; i++) {
    const [height] = words.splice(0, 2).map(Number);
    const grid = words.splice(0, height).map((line) => [...line]);
    for (const cells of step(grid)) {
      console.log(cells.join(""));
    }
  }
}

main();
