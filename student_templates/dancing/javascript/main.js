// Find the least number of teams for each dance floor.

const { readFileSync } = require("node:fs");

function fewestTeams(size, piece) {
  // TODO: return the least number of teams for this size and piece (K, N, B or R).
  return 0;
}

function main() {
  const words = readFileSync(0, "utf8").trim().split(/\s+/);
  for (let i = 0; i + 1 < words.length; i += 2) {
    console.log(fewestTeams(Number(words[i]), words[i + 1]));
  }
}

main();
