// Count the pieces that no other piece attacks.

import { readFileSync } from "node:fs";

type Board = string[];
type Piece = { kind: string; row: number; column: number };

function sameLine(a: Piece, b: Piece): boolean {
  return a.row === b.row || a.column === b.column;
}

function sameDiagonal(a: Piece, b: Piece): boolean {
  return Math.abs(a.row - b.row) === Math.abs(a.column - b.column);
}

// The two pieces must share a line or a diagonal.
function clearBetween(board: Board, a: Piece, b: Piece): boolean {
  const rowStep = Math.sign(b.row - a.row);
  const columnStep = Math.sign(b.column - a.column);
  let row = a.row + rowStep;
  let column = a.column + columnStep;
  while (row !== b.row || column !== b.column) {
    if (board[row][column] !== ".") {
      return false;
    }
    row += rowStep;
    column += columnStep;
  }
  return true;
}

function attacks(board: Board, attacker: Piece, target: Piece): boolean {
  const rowsApart = Math.abs(attacker.row - target.row);
  const columnsApart = Math.abs(attacker.column - target.column);
  const straight = sameLine(attacker, target);
  const diagonal = sameDiagonal(attacker, target);
  switch (attacker.kind) {
    case "R":
      return straight && clearBetween(board, attacker, target);
    case "B":
      return diagonal && clearBetween(board, attacker, target);
    case "Q":
      return (straight || diagonal) && clearBetween(board, attacker, target);
    case "N":
      return (rowsApart === 1 && columnsApart === 2) || (rowsApart === 2 && columnsApart === 1);
    case "K":
      return Math.max(rowsApart, columnsApart) === 1;
    default:
      return false;
  }
}

function isSafe(board: Board, pieces: Piece[], target: Piece): boolean {
  return !pieces.some((other) => other !== target && attacks(board, other, target));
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
