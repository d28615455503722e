const tok = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let p = 0;

const straight = (a, b) => a.y === b.y || a.x === b.x;
const diagonal = (a, b) => a.y - b.y === a.x - b.x;

function clear(rows, a, b) {
  const sy = Math.sign(b.y - a.y), sx = Math.sign(b.x - a.x);
  for (let y = a.y + sy, x = a.x + sx; y !== b.y || x !== b.x; y += sy, x += sx) {
    if (rows[y][x] !== '.') return false;
  }
  return true;
}

function attacks(rows, a, b) {
  const dy = Math.abs(a.y - b.y), dx = Math.abs(a.x - b.x);
  switch (a.kind) {
    case 'R': return straight(a, b) && clear(rows, a, b);
    case 'B': return diagonal(a, b) && clear(rows, a, b);
    case 'Q': return straight(a, b) || diagonal(a, b) && clear(rows, a, b);
    case 'N': return dy * dx === 2;
    default: return dy <= 1 && dx <= 1;
  }
}

const t = Number(tok[p++]);
for (let i = 0; i < t; i++) {
  const h = Number(tok[p]);
  const rows = tok.slice(p + 2, p + 2 + h);
  p += h + 2;
  const pieces = [];
  rows.forEach((row, y) => [...row].forEach((kind, x) => {
    if (kind !== '.') pieces.push({ kind, y, x });
  }));
  console.log(pieces.filter(me => !pieces.some(o => o !== me && attacks(rows, o, me))).length);
}
