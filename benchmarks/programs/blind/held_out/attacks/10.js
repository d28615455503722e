const lines = require("fs").readFileSync(0, "utf8").split("\n");
let at = 0;
const t = Number(lines[at++]);

function nothingBetween(rows, a, b) {
  const stepR = Math.sign(b.r - a.r);
  const stepC = Math.sign(b.c - a.c);
  const dist = Math.max(Math.abs(b.r - a.r), Math.abs(b.c - a.c));
  for (let i = 1; i < dist; i++) {
    if (rows[a.r + i * stepR][a.c + i * stepC] !== ".") return false;
  }
  return true;
}

function attacks(rows, a, b) {
  const dr = Math.abs(a.r - b.r);
  const dc = Math.abs(a.c - b.c);
  if (a.type === "K") return dr <= 1 && dc <= 1;
  if (a.type === "N") return (dr === 2 && dc === 1) || (dr === 1 && dc === 2);
  if (a.type === "R") return (dr === 0 || dc === 0) && nothingBetween(rows, a, b);
  if (a.type === "B") return dr === dc && nothingBetween(rows, a, b);
  return (dr === 0 || dc === 0 || dr === dc) && nothingBetween(rows, a, b);
}

for (let n = 0; n < t; n++) {
  const [h, w] = lines[at++].split(" ").map(Number);
  const rows = lines.slice(at, at + h);
  at += h;
  const pieces = [];
  for (let r = 0; r < h; r++) {
    for (let c = 0; c < w; c++) {
      if (rows[r][c] !== ".") pieces.push({ type: rows[r][c], r, c });
    }
  }
  let safe = 0;
  for (const p of pieces) {
    const others = pieces.filter((o) => o.r !== p.r && o.c !== p.c);
    if (!others.some((o) => attacks(rows, o, p))) safe++;
  }
  console.log(safe);
}
