const parts = require("fs").readFileSync(0, "utf8").split(/\s+/);

function play(grid, tribe) {
  const n = grid.length;
  const cell = (y, x) => (y >= 0 && y < n ? grid[y][x] : undefined);
  let area = 0;
  for (let y = 0; y < n; y++) {
    for (let x = 0; x < n; x++) {
      if (grid[y][x] !== "*") continue;
      for (let j = 0; j < n; j++) {
        for (let i = 0; i < n; i++) {
          if (grid[j][i] !== tribe) continue;
          const down = j - y;
          const across = i - x;
          if (cell(y + across, x - down) === tribe && cell(j + across, i - down) === tribe) {
            area = down * down + across * across;
          }
        }
      }
    }
  }
  return area;
}

let size = Number(parts.shift());
while (size > 0) {
  const grid = parts.splice(0, size);
  console.log(play(grid, parts.shift()));
  size = Number(parts.shift());
}
