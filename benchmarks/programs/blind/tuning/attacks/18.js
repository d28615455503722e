const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
let at = 0;
const t = Number(lines[at++]);

function attacks(a, b, rows) {
  const dr = b.r - a.r;
  const dc = b.c - a.c;
  if (a.kind === "N") return Math.abs(dr * dc) === 2;
  const dist = Math.max(Math.abs(dr), Math.abs(dc));
  if (a.kind === "K") return dist === 1;
  const straight = dr === 0 || dc === 0;
  const slanted = Math.abs(dr) === Math.abs(dc);
  if (a.kind === "R" && !straight) return false;
  if (a.kind === "B" && !slanted) return false;
  if (!straight && !slanted) return false;
  for (let k = 1; k < dist; k++) {
    if (rows[a.r + k * Math.sign(dr)][a.c + k * Math.sign(dc)] !== ".") return false;
  }
  return true;
}

for (let n = 0; n < t; n++) {
  const [h] = lines[at++].split(" ").map(Number);
  const rows = lines.slice(at, at + h);
  at += h;
  const pieces = [];
  rows.forEach((row, r) => {
    [...row].forEach((kind, c) => {
      if (kind !== ".") pieces.push({ kind, r, c });
    });
  });
  const safe = pieces.filter((p) => !pieces.some((q) => q !== p && attacks(p, q, rows)));
  console.log(safe.length);
}
