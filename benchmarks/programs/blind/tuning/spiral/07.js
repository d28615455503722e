const text = require("fs").readFileSync(0, "utf8").trim().split("\n");

function rotate(m) {
  const turned = [];
  for (let c = m[0].length - 1; c >= 0; c--) {
    turned.push(m.map((row) => row[c]));
  }
  return turned;
}

function peel(m) {
  if (m.length == 1) return m[0];
  return m[0].concat(peel(rotate(m.slice(1))));
}

let t = Number(text.shift());
while (t > 0) {
  let h = Number(text.shift().split(" ")[0]);
  let m = [];
  for (let i = 0; i < h; i++) {
    m.push(text.shift().split("").filter((s) => s != " "));
  }
  console.log(peel(m).join());
  t--;
}
