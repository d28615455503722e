const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
let pos = 0;

const sameLine = (a, b) => a.r === b.r || a.c === b.c;
const sameDiag = (a, b) => Math.abs(a.r - b.r) === Math.abs(a.c - b.c);

function free(a, b, rows) {
  const sr = Math.sign(b.r - a.r);
  const sc = Math.sign(b.c - a.c);
  for (let r = a.r + sr, c = a.c + sc; r !== b.r || c !== b.c; r += sr, c += sc) {
    if (rows[r][c] !== ".") return false;
  }
  return true;
}

function attacks(a, b, rows) {
  const dist = (a.r - b.r) ** 2 + (a.c - b.c) ** 2;
  switch (a.kind) {
    case "K":
      return dist <= 2;
    case "N":
      return dist === 5;
    case "R":
      return sameLine(a, b) && free(a, b, rows);
    case "B":
      return sameDiag(a, b) && free(a, b, rows);
    default:
      return (sameLine(a, b) || sameDiag(a, b)) && free(a, b, rows);
  }
}

const t = Number(lines[pos++]);
for (let i = 0; i < t; i++) {
  const h = Number(lines[pos++].split(" ")[0]);
  const rows = lines.slice(pos, pos + h);
  pos += h;
  const pieces = [];
  rows.forEach((row, r) => {
    [...row].forEach((kind, c) => {
      if (kind !== ".") pieces.push({ r, c, kind });
    });
  });
  const safe = pieces.filter((p) => !pieces.some((q) => q !== p && attacks(p, q, rows)));
  console.log(safe.length);
}
