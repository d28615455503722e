// Place a queen in every row of each board, so that no two attack each other.

const { readFileSync } = require("node:fs");

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

// May this row's queen stand in this column, with those above where they are?
function isSafe(columns, row, column) {
  for (let above = 0; above < row; above++) {
    const columnsApart = Math.abs(columns[above] - column);
    if (columnsApart === 0 || columnsApart === row - above) {
      return false;
    }
  }
  return true;
}

// Tries to give a queen to this row and to every row below it.
function canFinish(board, columns, row) {
  const size = board.length;
  if (row === size) {
    return true;
  }
  for (let column = 0; column < size; column++) {
    if (board[row][column] === "." && isSafe(columns, row, column)) {
      columns[row] = column;
      if (canFinish(board, columns, row + 1)) {
        return true;
      }
      // That was a dead end, so this queen moves on to the next column.
    }
  }
  return false;
}

function placeQueens(board, columns) {
  // board[row][column] is "." for a free cell and "#" for a blocked one.
  // The board has board.length rows. Count from 0 here: 1 is added when a column is printed.
  return canFinish(board, columns, 0);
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
