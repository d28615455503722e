const data = require('fs').readFileSync(0, 'utf8').split('\n');
let line = 1;

for (let n = 0; n < +data[0]; n++) {
    let [h, w] = data[line].split(' ').map(Number);
    let sea = data.slice(line + 1, line + 1 + h).map(s => s.split(''));
    line += h + 1;

    function sink(y, x) {
        let stack = [[y, x]];
        let cells = 0;
        while (stack.length) {
            let [a, b] = stack.pop();
            if (!sea[a] || sea[a][b] !== '#') continue;
            sea[a][b] = '~';
            cells++;
            stack.push([a + 1, b], [a - 1, b], [a, b + 1], [a, b - 1]);
        }
        return cells;
    }

    let found = [];
    for (let y = 0; y < h; y++) {
        for (let x = 0; x < w; x++) {
            if (sea[y][x] === '#') found.push(sink(y, x));
        }
    }
    found.sort();
    console.log(found.length + ' ' + (found[found.length - 1] || 0));
}
