const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const headings = [[0, 1], [1, 0], [0, -1], [-1, 0]];
let n = 1;

while (n < lines.length) {
  const [h, w] = lines[n].split(" ").map(Number);
  const grid = lines.slice(n + 1, n + 1 + h).map((l) => l.split(" ").map(Number));
  n += h + 1;
  const path = [grid[0][0]];
  let r = 0, c = 0, d = 0, turns = 0;
  while (path.length < h * w && turns < 4) {
    const nr = r + headings[d][0];
    const nc = c + headings[d][1];
    if (nr >= 0 && nr < h && nc >= 0 && nc < w && !path.includes(grid[nr][nc])) {
      r = nr;
      c = nc;
      path.push(grid[r][c]);
      turns = 0;
    } else {
      d = (d + 1) % 4;
      turns++;
    }
  }
  console.log(path.join(" "));
}
