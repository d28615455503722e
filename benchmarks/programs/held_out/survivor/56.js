const input = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);

function run(grid, tribe) {
  const get = (y, x) => (grid[y] || '')[x];
  const pts = [];
  grid.forEach((row, y) => row.split('').forEach((ch, x) => { if (ch === tribe) pts.push([y, x]); }));
  let best = 0;
  for (let i = 0; i < pts.length; i++) {
    for (let j = pts.length - 1; j > i; j--) {
      const p = pts[i], q = pts[j];
      const dy = q[0] - p[0], dx = q[1] - p[1];
      const area = (dy * dy + dx * dx) / 2;
      if (area <= best || Math.abs(dy) !== Math.abs(dx)) continue;
      const u = get(p[0] + (dy + dx) / 2, p[1] + (dx - dy) / 2);
      const v = get(p[0] + (dy - dx) / 2, p[1] + (dx + dy) / 2);
      if ((u === tribe && v === '*') || (u === '*' && v === tribe)) best = area;
    }
  }
  return best;
}

let k = 0;
while (Number(input[k]) > 0) {
  const n = Number(input[k]);
  console.log(run(input.slice(k + 1, k + 1 + n), input[k + 1 + n]));
  k += n + 2;
}
