// Count the pieces that no other piece attacks.

import { readFileSync } from "node:fs";

type Board = string[];
type Piece = { kind: string; row: number; column: number };

function sameLine(a: Piece, b: Piece): boolean {
  // TODO: are the two pieces in the same row or the same column?
  return false;
}

function sameDiagonal(a: Piece, b: Piece): boolean {
  // TODO: are the two pieces on one diagonal?
  return false;
}

function clearBetween(board: Board, a: Piece, b: Piece): boolean {
  // TODO: is every cell between the two pieces empty? They share a line or a diagonal.
  return false;
}

function attacks(board: Board, attacker: Piece, target: Piece): boolean {
  // TODO: does the attacker attack the target? Use the three functions above.
  return false;
}

function isSafe(board: Board, pieces: Piece[], target: Piece): boolean {
  // TODO: is the target attacked by none of the other pieces?
  return false;
}

function findPieces(board: Board): Piece[] {
  const pieces: Piece[] = [];
  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < board[row].length; column++) {
      if (board[row][column] !== ".") {
        pieces.push({ kind: board[row][column], row, column });
      }
    }
  }
  return pieces;
}

function countSafe(board: Board): number {
  const pieces = findPieces(board);
  return pieces.filter((piece) => isSafe(board, pieces, piece)).length;
}

function main(): void {
  const lines = readFileSync(0, "utf8").split(/\r?\n/);
  const boardCount = Number(lines[0]);
  let next = 1;
  for (let i = 0; i < boardCount; i++) {
    const height = Number(lines[next].split(" ")[0]);
    const board = lines.slice(next + 1, next + 1 + height);
    console.log(countSafe(board));
    next += 1 + height;
  }
}

main();
