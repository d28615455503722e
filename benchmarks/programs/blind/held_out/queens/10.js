const input = require('fs').readFileSync(0, 'utf8').split('\n');
let at = 0;
const t = parseInt(input[at++]);

function tryRow(board, n, row, placed) {
    if (row === n) return true;
    for (let col = 0; col < n; col++) {
        if (board[col][row] === '#') continue;
        let free = true;
        for (let r = 0; r < row; r++) {
            if (placed[r] === col || Math.abs(placed[r] - col) === row - r) free = false;
        }
        if (free) {
            placed[row] = col;
            if (tryRow(board, n, row + 1, placed)) return true;
        }
    }
    return false;
}

for (let k = 0; k < t; k++) {
    const n = parseInt(input[at++]);
    const board = input.slice(at, at + n);
    at += n;
    const placed = [];
    if (tryRow(board, n, 0, placed)) {
        console.log(placed.map(c => c + 1).join(' '));
    } else {
        console.log('impossible');
    }
}
