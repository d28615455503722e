const words = require("fs").readFileSync(0, "utf8").split(/\s+/);
let boards = +words.shift();

while (boards--) {
  const h = +words.shift();
  const w = +words.shift();
  const cells = words.splice(0, h).join("");
  const winners = [];
  for (let i = 0; i < cells.length; i++) {
    if (cells[i] === ".") continue;
    for (const step of [1, w, w + 1, w - 1]) {
      if ([1, 2, 3].every((k) => cells[i + k * step] === cells[i])) {
        winners.push(cells[i]);
      }
    }
  }
  if (winners.length === 0) {
    console.log("nobody");
  } else if (winners.length === 1) {
    console.log(winners[0]);
  } else {
    console.log("both");
  }
}
