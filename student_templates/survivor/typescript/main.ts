// Find the largest square that one more student can complete.

import { readFileSync } from "node:fs";

type Grid = string[];

function largestArea(grid: Grid, tribe: string): number {
  // TODO: return the area of the largest square that the tribe (k or d) can complete.
  return 0;
}

function main(): void {
  const words = readFileSync(0, "utf8").trim().split(/\s+/);
  let next = 0;
  while (next < words.length && words[next] !== "-1") {
    const size = Number(words[next]);
    const grid = words.slice(next + 1, next + 1 + size);
    const tribe = words[next + 1 + size];
    console.log(largestArea(grid, tribe));
    next += size + 2;
  }
}

main();
