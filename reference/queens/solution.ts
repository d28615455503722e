// Place a queen in every row of each board, so that no two attack each other.

import { readFileSync } from "node:fs";

type Grid = string[][];

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

// May this row's queen stand in this column, with those above where they are?
function isSafe(columns: number[], row: number, column: number): boolean {
  for (let above = 0; above < row; above++) {
    const columnsApart = Math.abs(columns[above] - column);
    if (columnsApart === 0 || columnsApart === row - above) {
      return false;
    }
  }
  return true;
}

// Tries to give a queen to this row and to every row below it.
function canFinish(board: Grid, columns: number[], row: number): boolean {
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

function placeQueens(board: Grid, columns: number[]): boolean {
  // board[row][column] is "." for a free cell and "#" for a blocked one.
  // The board has board.length rows. Count from 0 here: 1 is added when a column is printed.
  return canFinish(board, columns, 0);
}

function nextWord(): string {
  return words[wordsRead++];
}

function readBoard(): Grid {
  const height = Number(nextWord());
  const board: Grid = [];
  for (let row = 0; row < height; row++) {
    board.push(nextWord().split(""));
  }
  return board;
}

function main(): void {
  const boardCount = Number(nextWord());
  for (let i = 0; i < boardCount; i++) {
    const board = readBoard();
    const columns: number[] = new Array(board.length).fill(0);
    if (placeQueens(board, columns)) {
      console.log(columns.map((column) => column + 1).join(" "));
    } else {
      console.log("impossible");
    }
  }
}

main();
