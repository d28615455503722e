const tok = require('fs').readFileSync(0, 'utf8').split(/\s+/);
let at = 0;
const line = (a, b) => a.y === b.y || a.x === b.x;
const diag = (a, b) => Math.abs(a.y - b.y) === Math.abs(a.x - b.x);
const dist = (a, b) => Math.max(Math.abs(a.y - b.y), Math.abs(a.x - b.x));
const clear = (g, a, b) => Array.from({ length: dist(a, b) - 1 }, (_, i) => i + 1)
  .every(k => g[a.y + k * Math.sign(b.y - a.y)][a.x + k * Math.sign(b.x - a.x)] === '.');
const moves = {
  R: (g, a, b) => line(a, b) && clear(g, a, b),
  B: (g, a, b) => diag(a, b) && clear(g, a, b),
  Q: (g, a, b) => line(a, b) || diag(a, b) && clear(g, a, b),
  N: (g, a, b) => Math.abs((a.y - b.y) * (a.x - b.x)) === 2,
  K: (g, a, b) => dist(a, b) === 1,
};
for (let t = +tok[at++]; t > 0; t--) {
  const h = +tok[at];
  const g = tok.slice(at + 2, at + 2 + h);
  at += h + 2;
  const ps = g.flatMap((row, y) => [...row].map((k, x) => ({ k, x, y }))).filter(p => p.k !== '.');
  console.log(ps.filter(p => !ps.some(q => q !== p && moves[q.k](g, q, p))).length);
}
