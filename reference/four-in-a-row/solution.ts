// Say who has four in a row on each board.

import { readFileSync } from "node:fs";

type Grid = string[][];

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

// Whether the cell is on the board and has one of the player's counters.
function holds(board: Grid, player: string, row: number, column: number): boolean {
  const height = board.length;
  const width = board[0].length;
  const onBoard = row >= 0 && row < height && column >= 0 && column < width;
  return onBoard && board[row][column] === player;
}

function fourFrom(
  board: Grid,
  player: string,
  row: number,
  column: number,
  down: number,
  across: number,
): boolean {
  for (let k = 0; k < 4; k++) {
    if (!holds(board, player, row + k * down, column + k * across)) {
      return false;
    }
  }
  return true;
}

function hasFour(board: Grid, player: string): boolean {
  // Right, down, down-right and down-left. The other four give the same lines backwards.
  const down = [0, 1, 1, 1];
  const across = [1, 0, 1, -1];
  const height = board.length;
  const width = board[0].length;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      for (let way = 0; way < 4; way++) {
        if (fourFrom(board, player, row, column, down[way], across[way])) {
          return true;
        }
      }
    }
  }
  return false;
}

function winner(board: Grid): string {
  // board[row][column] is ".", "X" or "O". Rows and columns count from 0.
  // The board has board.length rows and board[0].length columns.
  const xHasFour = hasFour(board, "X");
  const oHasFour = hasFour(board, "O");
  if (xHasFour && oHasFour) {
    return "both";
  }
  if (xHasFour) {
    return "X";
  }
  if (oHasFour) {
    return "O";
  }
  return "nobody";
}

function nextWord(): string {
  return words[wordsRead++];
}

function readBoard(): Grid {
  const height = Number(nextWord());
  nextWord(); // The width: each row knows its own length.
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
    console.log(winner(board));
  }
}

main();
