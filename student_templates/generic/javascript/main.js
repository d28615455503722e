const { readFileSync } = require("node:fs");

function solve(lines) {
  // TODO: work out the answer from the lines, and show it with console.log().
}

function readLines() {
  const lines = readFileSync(0, "utf8").split(/\r?\n/);
  if (lines[lines.length - 1] === "") {
    lines.pop();
  }
  return lines;
}

solve(readLines());
