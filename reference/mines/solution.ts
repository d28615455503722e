// Show in every empty cell how many mines are next to it.

import { readFileSync } from "node:fs";

type Grid = string[][];

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

// A place outside the field holds no mine.
function isMine(field: Grid, row: number, column: number): boolean {
  const height = field.length;
  const width = field[0].length;
  if (row < 0 || row >= height || column < 0 || column >= width) {
    return false;
  }
  return field[row][column] === "*";
}

function countMines(field: Grid, row: number, column: number): number {
  // field[row][column] is one cell, "*" or ".". Rows and columns count from 0.
  // The field has field.length rows and field[0].length columns.
  // This looks at the cell itself too, which does no harm because the cell is empty.
  let count = 0;
  for (let nearRow = row - 1; nearRow <= row + 1; nearRow++) {
    for (let nearColumn = column - 1; nearColumn <= column + 1; nearColumn++) {
      if (isMine(field, nearRow, nearColumn)) {
        count++;
      }
    }
  }
  return count;
}

function printMap(field: Grid): void {
  const height = field.length;
  const width = field[0].length;
  for (let row = 0; row < height; row++) {
    let line = "";
    for (let column = 0; column < width; column++) {
      if (field[row][column] === "*") {
        line += "*";
      } else {
        line += countMines(field, row, column);
      }
    }
    console.log(line);
  }
}

function nextWord(): string {
  return words[wordsRead++];
}

function readField(): Grid {
  const height = Number(nextWord());
  nextWord(); // The width: each row knows its own length.
  const field: Grid = [];
  for (let row = 0; row < height; row++) {
    field.push(nextWord().split(""));
  }
  return field;
}

function main(): void {
  const fieldCount = Number(nextWord());
  for (let i = 0; i < fieldCount; i++) {
    const field = readField();
    printMap(field);
  }
}

main();
