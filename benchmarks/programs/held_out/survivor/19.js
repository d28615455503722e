const input = require('fs').readFileSync(0, 'utf8').split(/\s+/).filter(Boolean);

function solve(grid, tribe) {
  const n = grid.length;
  const mine = ch => ch !== '*';
  let best = 0;
  for (let a = 1; a < n; a++) {
    for (let b = 0; b < 1; b++) {
      const area = a * a + b * b;
      for (let y = 0; y + a + b < n && area > best; y++) {
        for (let x = b; x + a < n; x++) {
          const cs = [grid[y][x], grid[y + b][x + a], grid[y + a + b][x + a - b], grid[y + a][x - b]];
          if (cs.filter(mine).length === 3 && cs.includes('*')) best = area;
        }
      }
    }
  }
  return best;
}

while (input[0] !== '-1') {
  const n = +input.shift();
  const grid = input.splice(0, n);
  const best = solve(grid, input.shift());
  console.log(best);
}
