// Find the largest square that one more student can complete.

const { readFileSync } = require("node:fs");

function oneCornerToFill(tribe, a, b, c, d) {
  return (
    (a === "*" && b === tribe && c === tribe && d === tribe) ||
    (a === tribe && b === "*" && c === tribe && d === tribe) ||
    (a === tribe && b === tribe && c === "*" && d === tribe) ||
    (a === tribe && b === tribe && c === tribe && d === "*")
  );
}

// A square whose side goes `down` rows and `across` columns fits in an upright box, with one
// corner on each edge of the box. Try that box in every place on the grid.
function canComplete(grid, tribe, down, across) {
  const span = down + across;
  for (let top = 0; top + span < grid.length; top++) {
    for (let left = 0; left + span < grid.length; left++) {
      const a = grid[top][left + down];
      const b = grid[top + down][left + span];
      const c = grid[top + span][left + across];
      const d = grid[top + across][left];
      if (oneCornerToFill(tribe, a, b, c, d)) {
        return true;
      }
    }
  }
  return false;
}

function largestArea(grid, tribe) {
  let best = 0;
  for (let down = 0; down < grid.length; down++) {
    for (let across = 1; down + across < grid.length; across++) {
      const area = down * down + across * across;
      if (area > best && canComplete(grid, tribe, down, across)) {
        best = area;
      }
    }
  }
  return best;
}

function main() {
  const words = readFileSync(0, "utf8").trim().split(/\s+/);
  let next = 0;
  while (next < words.length && words[next] !== "-1") {
    const size = Number(words[next]);
    const grid = words.slice(next + 1, next + 1 + size);
    const tribe = words[next + 1 + size];
    console.log(largestArea(grid, tribe));
    next += size + 2;
  }
}

main();
