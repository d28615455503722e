const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let p = 0;

while (p < tokens.length) {
    const n = Number(tokens[p++]);
    if (n === -1) break;
    const grid = tokens.slice(p, p + n);
    p += n;
    const tribe = tokens[p++];
    const get = (r, c) => (r >= 0 && r < n ? grid[r][c] : undefined);

    const members = [];
    for (let r = 0; r < n; r++) {
        for (let c = 0; c < n; c++) {
            if (grid[r][c] === 'k') members.push([r, c]);
        }
    }

    let area = 0;
    for (const a of members) {
        for (const b of members) {
            const dr = b[0] - a[0];
            const dc = b[1] - a[1];
            if (get(b[0] + dc, b[1] - dr) === tribe && get(a[0] + dc, a[1] - dr) === '*') {
                area = dr * dr + dc * dc;
            }
        }
    }
    console.log(area);
}
