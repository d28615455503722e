const input = require("fs").readFileSync(0, "utf8").split(/\s+/);

function solve(grid, tribe) {
  const n = grid.length;
  const look = (r, c) => (r >= 0 && r < n && c >= 0 && c < n ? grid[r][c] : "");
  const members = [];
  grid.forEach((row, r) => [...row].forEach((ch, c) => {
    if (ch === tribe) members.push({ r, c });
  }));
  let best = 0;
  for (const a of members) {
    for (const b of members) {
      // a and b are opposite corners
      const dr = b.r - a.r;
      const dc = b.c - a.c;
      if ((dr + dc) % 2 !== 0) continue;
      const one = look((a.r + b.r + dc) / 2, (a.c + b.c - dr) / 2);
      const two = look((a.r + b.r - dc) / 2, (a.c + b.c + dr) / 2);
      if (one === tribe && (two === "*" || two === tribe)) {
        best = Math.max(best, (dr * dr + dc * dc) / 2);
      }
    }
  }
  return best;
}

let p = 0;
while (p < input.length && Number(input[p]) > 0) {
  const n = Number(input[p]);
  console.log(solve(input.slice(p + 1, p + 1 + n), input[p + 1 + n]));
  p += n + 2;
}
