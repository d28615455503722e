var lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
var pos = 1;
var grid, h, w, seen;

function shoot(r, c, dr, dc, again) {
    r += dr;
    c += dc;
    if (r >= 0 && c >= 0 && r < h && c < w) {
        if (grid[r][c] != '.') seen.add(r + ',' + c);
        else if (again) shoot(r, c, dr, dc, true);
    }
}

for (var t = 0; t < parseInt(lines[0]); t++) {
    var parts = lines[pos].split(' ');
    h = parseInt(parts[0]);
    w = parseInt(parts[1]);
    grid = lines.slice(pos + 1, pos + 1 + h);
    pos += h + 1;
    seen = new Set();
    var total = 0;
    for (var r = 0; r < h; r++) {
        for (var c = 0; c < w; c++) {
            var p = grid[r][c];
            if (p == '.') continue;
            total++;
            for (var a = -3; a <= 3; a++) {
                for (var b = -3; b <= 3; b++) {
                    if (p == 'N' && Math.abs(a) + Math.abs(b) == 3) shoot(r, c, a, b, false);
                    if (Math.max(Math.abs(a), Math.abs(b)) != 1) continue;
                    if (p == 'K') shoot(r, c, a, b, false);
                    if (p == 'Q' || p == (a && b ? 'B' : 'R')) shoot(r, c, a, b, true);
                }
            }
        }
    }
    console.log(total - seen.size);
}
