const lines = require("fs").readFileSync(0, "utf8").split("\n");
let index = 0;
const jumps = [[1, 2], [1, -2], [-1, 2], [-1, -2], [2, 1], [2, -1], [-2, 1], [-2, -1]];

function shortest(rows, h, w) {
  const startRow = rows.findIndex((row) => row.includes("S"));
  const startCol = rows[startRow].indexOf("S");
  const queue = [{ r: startRow, c: startCol, n: 0 }];
  const seen = new Set();
  while (queue.length) {
    const cell = queue.shift();
    if (rows[cell.r][cell.c] === "T") return cell.n;
    for (const j of jumps) {
      const r = cell.r + j[0];
      const c = cell.c + j[1];
      if (r < 0 || r >= h || c < 0 || c >= w) continue;
      const key = "" + r + c;
      if (rows[r][c] === "#" || seen.has(key)) continue;
      seen.add(key);
      queue.push({ r: r, c: c, n: cell.n + 1 });
    }
  }
  return 0;
}

const t = parseInt(lines[index++]);
for (let i = 0; i < t; i++) {
  const [h, w] = lines[index++].split(" ").map(Number);
  const rows = [];
  for (let r = 0; r < h; r++) rows.push(lines[index++]);
  console.log(shortest(rows, h, w));
}
