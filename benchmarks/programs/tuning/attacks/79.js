const tokens = require('fs').readFileSync(0, 'utf8').split(/\s+/);
let at = 0;

const clear = (grid, a, b) => {
  const n = Math.max(Math.abs(b.y - a.y), Math.abs(b.x - a.x));
  for (let i = 1; i <= n; i++) {
    if (grid[a.y + i * Math.sign(b.y - a.y)][a.x + i * Math.sign(b.x - a.x)] !== '.') return false;
  }
  return true;
};

const shapes = {
  R: (dy, dx) => dy === 0 || dx === 0,
  B: (dy, dx) => Math.abs(dy) === Math.abs(dx),
  Q: (dy, dx) => dy === 0 || dx === 0 || Math.abs(dy) === Math.abs(dx),
  N: (dy, dx) => Math.abs(dy * dx) === 2,
  K: (dy, dx) => Math.abs(dy) <= 1 && Math.abs(dx) <= 1,
};

const attacks = (grid, a, b) =>
  a !== b && shapes[a.kind](b.y - a.y, b.x - a.x) && ('NK'.includes(a.kind) || clear(grid, a, b));

const boards = Number(tokens[at++]);
for (let k = 0; k < boards; k++) {
  const h = Number(tokens[at]);
  const grid = tokens.slice(at + 2, at + 2 + h);
  at += 2 + h;
  const pieces = grid
    .flatMap((row, y) => [...row].map((kind, x) => ({ kind, x, y })))
    .filter((p) => p.kind !== '.');
  console.log(pieces.filter((p) => !pieces.some((q) => attacks(grid, p, q))).length);
}
