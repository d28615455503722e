const all = require("fs").readFileSync(0, "utf8").trim().split("\n");
const t = Number(all.shift());

function digit(field, y, x) {
  let mines = 0;
  for (const dy of [-1, 0, 1]) {
    if (y + dy < 0 || y + dy > field.length) continue;
    for (const dx of [-1, 0, 1]) {
      if (field[y + dy][x + dx] === "*") mines++;
    }
  }
  return mines;
}

for (let i = 0; i < t; i++) {
  const h = Number(all.shift().split(" ")[0]);
  const field = all.splice(0, h).map((s) => s.split(""));
  field.forEach((row, y) => {
    console.log(row.map((ch, x) => (ch === "*" ? ch : digit(field, y, x))).join(""));
  });
}
