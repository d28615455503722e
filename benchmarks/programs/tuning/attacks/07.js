const data = require("fs").readFileSync(0, "utf8").split(/\s+/);
let pos = 0;

const straight = (a, b) => a.r === b.r || a.c === b.c;
const diagonal = (a, b) => Math.abs(a.r - b.r) === a.c - b.c;

function open(grid, a, b) {
  const sr = Math.sign(b.r - a.r);
  const sc = Math.sign(b.c - a.c);
  for (let r = a.r + sr, c = a.c + sc; r !== b.r || c !== b.c; r += sr, c += sc) {
    if (grid[r][c] !== ".") return false;
  }
  return true;
}

const rules = {
  R: (g, a, b) => straight(a, b) && open(g, a, b),
  B: (g, a, b) => diagonal(a, b) && open(g, a, b),
  Q: (g, a, b) => (straight(a, b) || diagonal(a, b)) && open(g, a, b),
  N: (g, a, b) => Math.abs(a.r - b.r) * Math.abs(a.c - b.c) === 2,
  K: (g, a, b) => Math.max(Math.abs(a.r - b.r), Math.abs(a.c - b.c)) === 1,
};

const t = Number(data[pos++]);
for (let i = 0; i < t; i++) {
  const h = Number(data[pos++]);
  const w = Number(data[pos++]);
  const grid = data.slice(pos, pos + h);
  pos += h;
  const pieces = [];
  for (let r = 0; r < h; r++) {
    for (let c = 0; c < w; c++) {
      if (grid[r][c] !== ".") pieces.push({ r, c, kind: grid[r][c] });
    }
  }
  const safe = pieces.filter((p) => !pieces.some((q) => q !== p && rules[q.kind](grid, q, p)));
  console.log(safe.length);
}
