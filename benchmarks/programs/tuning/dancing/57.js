const rules = {
  K: (s) => (s === 1 ? 1 : 4),
  N: (s) => (s < 2 ? 1 : 2),
  B: (s) => s,
  R: (s) => s,
};

const output = require('fs')
  .readFileSync(0, 'utf8')
  .split('\n')
  .map((line) => line.trim().split(/\s+/))
  .filter((parts) => parts.length === 2)
  .map(([s, p]) => rules[p](Number(s)));

console.log(output.join('\n'));
