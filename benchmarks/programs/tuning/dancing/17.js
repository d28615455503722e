const text = require("fs").readFileSync(0, "utf8");

const formulas = {
  K: (s) => (s === 1 ? 1 : 4),
  N: (s) => (s <= 2 ? 1 : 2),
  B: (s) => Math.ceil(s / 2),
  R: (s) => s,
};

const answers = text
  .trim()
  .split("\n")
  .map((line) => line.trim().split(" "))
  .map(([s, p]) => formulas[p](Number(s)));
console.log(answers.join("\n"));
