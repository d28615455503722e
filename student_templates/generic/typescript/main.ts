import { readFileSync } from "node:fs";

function solve(lines: string[]): void {
  // TODO: work out the answer from the lines, and show it with console.log().
}

function readLines(): string[] {
  const lines = readFileSync(0, "utf8").split(/\r?\n/);
  if (lines[lines.length - 1] === "") {
    lines.pop();
  }
  return lines;
}

solve(readLines());
