const rows = require("fs").readFileSync(0, "utf8").trim().split("\n");
const total = Number(rows.shift());

function isAlive(grid, y, x) {
  if (y < 0 || y >= grid.length) return false;
  return grid[y][x] === "#";
}

for (let g = 0; g < total; g++) {
  const [h, w] = rows.shift().split(" ").map(Number);
  const grid = rows.splice(0, h);
  const next = grid.slice();
  for (let y = 0; y < h; y++) {
    for (let x = 0; x < w; x++) {
      let count = 0;
      for (let dy = -1; dy <= 1; dy++) {
        for (let dx = -1; dx <= 1; dx++) {
          if ((dy || dx) && isAlive(grid, y + dy, x + dx)) count++;
        }
      }
      if (count === 3) {
        next[y][x] = "#";
      } else if (count !== 2) {
        next[y][x] = ".";
      }
    }
  }
  console.log(next.join("\n"));
}
