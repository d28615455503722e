const data = require("fs").readFileSync(0, "utf8").split(/\s+/);
let p = 0;
const t = Number(data[p++]);

for (let m = 0; m < t; m++) {
  const h = Number(data[p++]);
  const w = Number(data[p++]);
  const grid = [];
  for (let i = 0; i < h; i++) grid.push(data[p++].split(""));
  const sizes = [];
  for (let i = 0; i < h; i++) {
    for (let j = 0; j < w; j++) {
      if (grid[i][j] !== "#") continue;
      let size = 0;
      const list = [[i, j]];
      grid[i][j] = "p";
      while (list.length > 0) {
        const [r, c] = list.pop();
        size++;
        for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
          if (grid[y] && grid[y][x] === "#") {
            grid[y][x] = "p";
            list.push([y, x]);
          }
        }
      }
      sizes.push(size);
    }
  }
  sizes.sort();
  const largest = sizes.length > 0 ? sizes[sizes.length - 1] : 0;
  console.log(sizes.length + " " + largest);
}
