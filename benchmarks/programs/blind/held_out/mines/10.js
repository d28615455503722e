const lines = require("fs").readFileSync(0, "utf8").split("\n");
let pos = 0;
const t = Number(lines[pos++]);

for (let k = 0; k < t; k++) {
  const [h, w] = lines[pos++].split(" ").map(Number);
  const grid = [];
  for (let i = 0; i < h; i++) {
    grid.push(lines[pos++].split(""));
  }
  for (let i = 0; i < h; i++) {
    let text = "";
    let count = 0;
    for (let j = 0; j < w; j++) {
      if (grid[i][j] === "*") {
        text += "*";
        continue;
      }
      for (let a = i - 1; a <= i + 1; a++) {
        for (let b = j - 1; b <= j + 1; b++) {
          if (grid[a] !== undefined && grid[a][b] === "*") {
            count++;
          }
        }
      }
      text += count;
    }
    console.log(text);
  }
}
