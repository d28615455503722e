// Place a queen in every row of each board, so that no two attack each other.

const { readFileSync } = require("node:fs");

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

function placeQueens(board, columns) {
  // board[row][column] is "." for a free cell and "#" for a blocked one.
  // The board has board.length rows. Count from 0 here: 1 is added when a column is printed.
  // TODO: set columns[row] for each row's queen and return true, or false if there is no way.
  return false;
}

function nextWord() {
  return words[wordsRead++];
}

function readBoard() {
  const height = Number(nextWord());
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
    const columns = new Array(board.length).fill(0);
    if (placeQueens(board, columns)) {
      console.log(columns.map((column) => column + 1).join(" "));
    } else {
      console.log("impossible");
    }
  }
}

main();
