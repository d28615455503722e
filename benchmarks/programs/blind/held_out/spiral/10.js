const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
let cur = 1;

for (let g = 0; g < Number(lines[0]); g++) {
  const [h, w] = lines[cur++].split(" ").map(Number);
  const cells = [];
  for (let i = 0; i < h; i++) {
    cells.push(lines[cur++].split(" ").map(Number));
  }
  const seen = Array(h).fill(Array(w).fill(false));
  const list = [];
  let row = 0, col = 0, dRow = 0, dCol = 1;
  for (let n = 0; n < h * w; n++) {
    list.push(cells[row][col]);
    seen[row][col] = true;
    const r = row + dRow;
    const c = col + dCol;
    if (r < 0 || r >= h || c < 0 || c >= w || seen[r][c]) {
      [dRow, dCol] = [dCol, -dRow];
    }
    row += dRow;
    col += dCol;
  }
  console.log(list.join(" "));
}
