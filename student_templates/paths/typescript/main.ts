// Count the round trips between home and the market in each town.

import { readFileSync } from "node:fs";

type Grid = string[][];

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

function countTrips(town: Grid): number {
  // town[row][column] is "." or "#". Home is town[0][0].
  // The town has town.length rows and town[0].length columns.
  // TODO: return the number of round trips.
  return 0;
}

function nextWord(): string {
  return words[wordsRead++];
}

function readTown(): Grid {
  const height = Number(nextWord());
  nextWord(); // The width: each row knows its own length.
  const town: Grid = [];
  for (let row = 0; row < height; row++) {
    town.push(nextWord().split(""));
  }
  return town;
}

function main(): void {
  const townCount = Number(nextWord());
  for (let i = 0; i < townCount; i++) {
    const town = readTown();
    console.log(countTrips(town));
  }
}

main();
