const data = require("fs").readFileSync(0, "utf8").split("\n");
let index = 0;
const total = parseInt(data[index++]);

for (let g = 0; g < total; g++) {
  const [h, w] = data[index++].split(" ").map(Number);
  const before = data.slice(index, index + h);
  const after = data.slice(index, index + h);
  index += h;
  const at = (y, x) => (y >= 0 && y < h && before[y][x] === "#" ? 1 : 0);
  for (let y = 0; y < h; y++) {
    for (let x = 0; x < w; x++) {
      let n = at(y, x - 1) + at(y, x + 1);
      for (let d = -1; d <= 1; d++) n += at(y - 1, x + d) + at(y + 1, x + d);
      if (n === 3) {
        after[y][x] = "#";
      } else if (n !== 2) {
        after[y][x] = ".";
      }
    }
  }
  console.log(after.join("\n"));
}
