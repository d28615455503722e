const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin });

rl.on('line', function (line) {
    const parts = line.trim().split(' ');
    if (parts.length < 2) return;
    const size = parseInt(parts[0]);
    let groups;
    if (parts[1] === 'R' || parts[1] === 'B') {
        groups = size;
    } else if (parts[1] === 'N') {
        groups = 2;
    } else {
        groups = size === 1 ? 1 : 4;
    }
    console.log(String(groups));
});
