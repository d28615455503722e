const input = require("fs").readFileSync(0, "utf8").trim().split("\n");
let pos = 1;
const dirs = [[0, 1], [1, 0], [1, 1], [1, -1]];

function hasLine(board, player, r, c, dir) {
  for (let k = 0; k < 4; k++) {
    if (board[r + k * dir[0]][c + k * dir[1]] !== player) {
      return false;
    }
  }
  return true;
}

for (let i = 0; i < parseInt(input[0]); i++) {
  const size = input[pos].split(" ");
  const h = parseInt(size[0]);
  const w = parseInt(size[1]);
  const board = input.slice(pos + 1, pos + 1 + h);
  pos += h + 1;
  let x = false;
  let o = false;
  for (let r = 0; r < h; r++) {
    for (let c = 0; c < w; c++) {
      for (const dir of dirs) {
        if (hasLine(board, "X", r, c, dir)) x = true;
        if (hasLine(board, "O", r, c, dir)) o = true;
      }
    }
  }
  console.log(x && o ? "both" : x ? "X" : o ? "O" : "nobody");
}
