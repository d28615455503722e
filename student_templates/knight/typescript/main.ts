// Find the fewest knight moves from S to T on each board.

import { readFileSync } from "node:fs";

type Grid = string[][];

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

function fewestMoves(board: Grid): number {
  // board[row][column] is ".", "#", "S" or "T".
  // The board has board.length rows and board[0].length columns.
  // TODO: return the fewest moves from S to T, or -1 if there is no route.
  return 0;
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
