const input = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);

function search(grid, tribe) {
  const n = grid.length;
  const reach = n - 1;
  const cell = (r, c) => grid.at(r)?.at(c);
  let best = 0;
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      if (grid[r][c] === (tribe === 'k' ? 'd' : 'k')) continue;
      for (let a = Math.max(-reach, -r); a <= reach && r + a < n; a++) {
        for (let b = Math.max(-reach, -c); b <= reach && c + b < n; b++) {
          const area = a * a + b * b;
          if (area <= best) continue;
          if (grid[r + a][c + b] === tribe && cell(r - b, c + a) === tribe && cell(r + a - b, c + a + b) === tribe) {
            best = area;
          }
        }
      }
    }
  }
  return best;
}

while (input[0] !== '-1') {
  const n = Number(input.shift());
  const grid = input.splice(0, n).map((row) => row.split(''));
  console.log(search(grid, input.shift()));
}
