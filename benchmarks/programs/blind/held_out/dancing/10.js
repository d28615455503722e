const text = require("fs").readFileSync(0, "utf8");
const floors = text.trim().split("\n");

floors.forEach(function (floor) {
  const bits = floor.trim().split(" ");
  const s = bits[0];
  const p = bits[1];
  let teams;
  if (s === 1) {
    teams = 1;
  } else if (p === "K") {
    teams = 4;
  } else if (p === "N") {
    teams = s < 3 ? 1 : 2;
  } else {
    teams = s;
  }
  console.log(teams);
});
