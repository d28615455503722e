// Find the least number of teams for each dance floor.

import { readFileSync } from "node:fs";

function fewestTeams(size: number, piece: string): number {
  if (piece === "K") {
    // The four dancers of a 2 x 2 block all differ, and that block can tile the floor.
    return size === 1 ? 1 : 4;
  }
  if (piece === "N") {
    // A knight needs a 3 x 3 floor to move, and always lands on the other colour.
    return size <= 2 ? 1 : 2;
  }
  // A whole row (rook) or long diagonal (bishop) must differ. That many teams are enough.
  return size;
}

function main(): void {
  const words = readFileSync(0, "utf8").trim().split(/\s+/);
  for (let i = 0; i + 1 < words.length; i += 2) {
    console.log(fewestTeams(Number(words[i]), words[i + 1]));
  }
}

main();
