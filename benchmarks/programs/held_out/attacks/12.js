const lines = [];
const rl = require('readline').createInterface({ input: process.stdin });
rl.on('line', function (l) { lines.push(l.trim()); });
rl.on('close', function () {
  var at = 1;
  for (var n = 0; n < parseInt(lines[0]); n++) {
    var h = parseInt(lines[at].split(' ')[0]);
    console.log(solve(lines.slice(at + 1, at + 1 + h)));
    at += h + 1;
  }
});

function between(g, r, c, r2, c2) {
  var s = '';
  var len = Math.max(Math.abs(r2 - r), Math.abs(c2 - c));
  for (var i = 0; i <= len; i++) s += g[r + i * Math.sign(r2 - r)][c + i * Math.sign(c2 - c)];
  return s;
}

function solve(g) {
  var cells = [];
  for (var r = 0; r < g.length; r++)
    for (var c = 0; c < g[r].length; c++)
      if (g[r][c] != '.') cells.push([r, c]);
  var total = 0;
  for (const [r2, c2] of cells) {
    var attacked = false;
    for (const [r1, c1] of cells) {
      var k = g[r1][c1], a = Math.abs(r1 - r2), b = Math.abs(c1 - c2);
      if (a + b == 0) continue;
      if (k == 'K' && a < 2 && b < 2) attacked = true;
      if (k == 'N' && a * b == 2) attacked = true;
      if ('RQ'.includes(k) && a * b == 0 && /^\.*$/.test(between(g, r1, c1, r2, c2).slice(1, -1))) attacked = true;
      if ('BQ'.includes(k) && a == b && /^\.*$/.test(between(g, r1, c1, r2, c2).slice(1))) attacked = true;
    }
    if (!attacked) total++;
  }
  return total;
}
