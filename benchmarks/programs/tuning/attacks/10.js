var lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
var plus = [[0, 1], [0, -1], [1, 0], [-1, 0]];
var cross = [[1, 1], [1, -1], [-1, 1], [-1, -1]];
var jumps = [[1, 2], [1, -2], [-1, 2], [-1, -2], [2, 1], [2, -1], [-2, 1], [-2, -1]];

function targets(board, y, x) {
    var p = board[y][x];
    var dirs = plus.concat(cross);
    if (p == 'R') dirs = plus;
    if (p == 'B') dirs = cross;
    if (p == 'N') dirs = jumps;
    var reach = (p == 'N' || p == 'K') ? 1 : 11;
    var found = [];
    for (var d of dirs) {
        for (var k = 1; k <= reach; k++) {
            var yy = y + d[0] * k, xx = x + d[1] * k;
            if (!board[yy] || !board[yy][xx]) break;
            if (board[yy][xx] != '.') {
                found.push(yy + ',' + xx);
                break;
            }
        }
    }
    return found;
}

var line = 1;
for (var n = parseInt(lines[0]); n > 0; n--) {
    var h = parseInt(lines[line]);
    var board = lines.slice(line + 1, line + 1 + h).map(s => s.trim());
    line += h + 1;
    var total = 0;
    var out = new Set();
    for (var y = 0; y < h; y++) {
        for (var x = 0; x < board[y].length; x++) {
            if (board[y][x] == '.') continue;
            total++;
            if (targets(board, y, x).length > 0) out.add(y + ',' + x);
        }
    }
    console.log(total - out.size);
}
