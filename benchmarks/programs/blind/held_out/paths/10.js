const data = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let idx = 0;
let towns = parseInt(data[idx++]);

function solve(map, h, w) {
    if (map[0][0] == '#' || map[h - 1][w - 1] == '#') return 0;
    let table = new Array(h).fill(new Array(w).fill(0));
    table[0][0] = 1;
    for (let y = 0; y < h; y++) {
        for (let x = 0; x < w; x++) {
            if (map[y][x] == '#') {
                table[y][x] = 0;
            } else if (y > 0 || x > 0) {
                let above = y > 0 ? table[y - 1][x] : 0;
                let left = x > 1 ? table[y][x - 1] : 0;
                table[y][x] = above + left;
            }
        }
    }
    return table[h - 1][w - 1] ^ 2;
}

while (towns > 0) {
    let h = parseInt(data[idx++]);
    let w = parseInt(data[idx++]);
    let map = data.slice(idx, idx + h);
    idx += h;
    console.log(solve(map, h, w));
    towns--;
}
