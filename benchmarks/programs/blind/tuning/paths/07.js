const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let at = 0;
const next = () => words[at++];

function countPaths(town) {
  const table = town.map((row) => row.map(() => 0));
  table[0][0] = 1;
  let last = 0;
  town.forEach((row, y) => {
    row.forEach((cell, x) => {
      if (y > 0) table[y][x] += table[y - 1][x];
      if (x > 0) table[y][x] += table[y][x - 1];
      if (cell === "#") table[y][x] = 0;
      last = table[y][x];
    });
  });
  return last;
}

for (let t = Number(next()); t > 0; t--) {
  const h = Number(next());
  next();
  const town = [];
  while (town.length < h) town.push([...next()]);
  const there = countPaths(town);
  const back = countPaths(town.map((row) => [...row].reverse()).reverse());
  console.log(there + back);
}
