// Show in every empty cell how many mines are next to it.

const { readFileSync } = require("node:fs");

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

function countMines(field, row, column) {
  // field[row][column] is one cell, "*" or ".". Rows and columns count from 0.
  // The field has field.length rows and field[0].length columns.
  // TODO: return how many of this cell's neighbours hold a mine.
  return 0;
}

function printMap(field) {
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

function nextWord() {
  return words[wordsRead++];
}

function readField() {
  const height = Number(nextWord());
  nextWord(); // The width: each row knows its own length.
  const field = [];
  for (let row = 0; row < height; row++) {
    field.push(nextWord().split(""));
  }
  return field;
}

function main() {
  const fieldCount = Number(nextWord());
  for (let i = 0; i < fieldCount; i++) {
    const field = readField();
    printMap(field);
  }
}

main();
