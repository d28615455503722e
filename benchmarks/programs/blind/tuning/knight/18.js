const tokens = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let p = 0;
const steps = [[2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1]];

function shortest(grid) {
  const row = grid.findIndex((s) => s.includes("S"));
  const queue = [{ r: row, c: grid[row].indexOf("S"), d: 0 }];
  const visited = new Set();
  while (queue.length > 0) {
    const { r, c, d } = queue.shift();
    if (r < 0 || r >= grid.length || c < 0 || c >= grid[0].length) continue;
    const key = `${r}${c}`;
    if (grid[r][c] === "#" || visited.has(key)) continue;
    if (grid[r][c] === "T") return d;
    visited.add(key);
    for (const s of steps) queue.push({ r: r + s[0], c: c + s[1], d: d + 1 });
  }
  return -1;
}

const t = Number(tokens[p++]);
for (let i = 0; i < t; i++) {
  const h = Number(tokens[p]);
  p += 2;
  console.log(shortest(tokens.slice(p, p + h)));
  p += h;
}
