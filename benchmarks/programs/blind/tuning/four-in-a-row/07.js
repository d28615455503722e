const input = require("fs").readFileSync(0, "utf8").split(/\s+/);

function winner(grid, h, w) {
  const dirs = [[0, 1], [1, 0], [1, 1], [1, -1]];
  for (let y = 0; y < h; y++) {
    for (let x = 0; x < w; x++) {
      const me = grid[y][x];
      if (me == ".") continue;
      for (const [dy, dx] of dirs) {
        let k = 1;
        while (k < 4 && grid[y + k * dy][x + k * dx] == me) {
          k++;
        }
        if (k == 4) return me;
      }
    }
  }
  return "nobody";
}

let t = parseInt(input.shift());
while (t--) {
  const h = parseInt(input.shift());
  const w = parseInt(input.shift());
  const grid = input.splice(0, h);
  console.log(winner(grid, h, w));
}
