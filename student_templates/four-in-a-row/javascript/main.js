// Say who has four in a row on each board.

const { readFileSync } = require("node:fs");

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

function winner(board) {
  // board[row][column] is ".", "X" or "O". Rows and columns count from 0.
  // The board has board.length rows and board[0].length columns.
  // TODO: return "X", "O", "both" or "nobody".
  return "nobody";
}

function nextWord() {
  return words[wordsRead++];
}

function readBoard() {
  const height = Number(nextWord());
  nextWord(); // The width: each row knows its own length.
  const board = [];
  for (let row = 0; row < height; row++) {
    board.push(nextWord().split(""));
  }
  return board;
}

function main() {
  const boardCount = Number(nextWord());
  for (let i = 0; i < boardCount; i++) {
    const board = readBoard();
    console.log(winner(board));
  }
}

main();
