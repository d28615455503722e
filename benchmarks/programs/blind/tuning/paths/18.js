const text = require("fs").readFileSync(0, "utf8").split("\n");
let cursor = 0;
const next = () => text[cursor++];

const towns = Number(next());
for (let k = 0; k < towns; k++) {
  const [h, w] = next().split(" ").map(Number);
  const table = new Array(h).fill(new Array(w).fill(0));
  for (let y = 0; y < h; y++) {
    const row = next();
    for (let x = 0; x < w; x++) {
      table[y][x] = y === 0 && x === 0 ? 1 : 0;
      if (y > 0) table[y][x] += table[y - 1][x];
      if (x > 0) table[y][x] += table[y][x - 1];
      if (row[x] === "#") table[y][x] = 0;
    }
  }
  console.log(table[h - 1][w - 1] ** 2);
}
