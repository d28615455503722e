// Find the fewest knight moves from S to T on each board.

import { readFileSync } from "node:fs";

type Grid = string[][];

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

// A cell that the knight can reach, and the fewest moves that take it there.
type Visit = { row: number; column: number; moves: number };

function findStart(board: Grid): Visit {
  const width = board[0].length;
  let row = 0;
  let column = 0;
  while (board[row][column] !== "S") {
    column++;
    if (column === width) {
      column = 0;
      row++;
    }
  }
  return { row, column, moves: 0 };
}

function isFree(board: Grid, row: number, column: number): boolean {
  const height = board.length;
  const width = board[0].length;
  const onBoard = row >= 0 && row < height && column >= 0 && column < width;
  return onBoard && board[row][column] !== "#";
}

function fewestMoves(board: Grid): number {
  // board[row][column] is ".", "#", "S" or "T".
  // The board has board.length rows and board[0].length columns.
  const down = [-2, -2, -1, -1, 1, 1, 2, 2];
  const across = [-1, 1, -2, 2, -2, 2, -1, 1];
  const height = board.length;
  const width = board[0].length;
  const seen = Array.from({ length: height }, () => new Array(width).fill(false));
  const start = findStart(board);
  seen[start.row][start.column] = true;
  const queue = [start];
  for (let front = 0; front < queue.length; front++) {
    // Cells leave in the order that they joined, so the nearest ones leave first.
    const here = queue[front];
    if (board[here.row][here.column] === "T") {
      return here.moves;
    }
    for (let jump = 0; jump < 8; jump++) {
      const row = here.row + down[jump];
      const column = here.column + across[jump];
      if (isFree(board, row, column) && !seen[row][column]) {
        seen[row][column] = true;
        queue.push({ row, column, moves: here.moves + 1 });
      }
    }
  }
  return -1;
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
    console.log(fewestMoves(board));
  }
}

main();
