// Count the round trips between home and the market in each town.

const { readFileSync } = require("node:fs");

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

function countPaths(town) {
  const height = town.length;
  const width = town[0].length;
  // Each entry is the number of paths from home to that cell.
  const paths = Array.from({ length: height }, () => new Array(width).fill(0));
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      if (town[row][column] === "#") {
        paths[row][column] = 0;
      } else if (row === 0 && column === 0) {
        paths[row][column] = 1;
      } else {
        const fromAbove = row > 0 ? paths[row - 1][column] : 0;
        const fromLeft = column > 0 ? paths[row][column - 1] : 0;
        paths[row][column] = fromAbove + fromLeft;
      }
    }
  }
  return paths[height - 1][width - 1];
}

function countTrips(town) {
  // town[row][column] is "." or "#". Home is town[0][0].
  // The town has town.length rows and town[0].length columns.
  // Any path can be the way there, and any path, walked backwards, can be the way back.
  const oneWay = countPaths(town);
  return oneWay * oneWay;
}

function nextWord() {
  return words[wordsRead++];
}

function readTown() {
  const height = Number(nextWord());
  nextWord(); // The width: each row knows its own length.
  const town = [];
  for (let row = 0; row < height; row++) {
    town.push(nextWord().split(""));
  }
  return town;
}

function main() {
  const townCount = Number(nextWord());
  for (let i = 0; i < townCount; i++) {
    const town = readTown();
    console.log(countTrips(town));
  }
}

main();
