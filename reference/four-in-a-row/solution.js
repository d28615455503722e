// Say who has four in a row on each board.

const { readFileSync } = require("node:fs");

// Right, down, down-right and down-left. The other four give the same lines from their far ends.
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

function fourFrom(board, player, row, column, [rowStep, columnStep]) {
  // A cell off the board is undefined, and `?.` allows for a whole row being so.
  return [0, 1, 2, 3].every((k) => board[row + k * rowStep]?.[column + k * columnStep] === player);
}

function hasFour(board, player) {
  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < board[row].length; column++) {
      if (DIRECTIONS.some((direction) => fourFrom(board, player, row, column, direction))) {
        return true;
      }
    }
  }
  return false;
}

function winner(board) {
  const winners = ["X", "O"].filter((player) => hasFour(board, player));
  return winners.length === 2 ? "both" : (winners[0] ?? "nobody");
}

function main() {
  const words = readFileSync(0, "utf8").trim().split(/\s+/);
  const boardCount = Number(words.shift());
  for (let i = 0; i < boardCount; i++) {
    const [height] = words.splice(0, 2).map(Number);
    console.log(winner(words.splice(0, height)));
  }
}

main();
