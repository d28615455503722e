const input = require("fs").readFileSync(0, "utf8").split("\n");
let line = 1;

function measure(map, r, c) {
  if (!map[r] || map[r][c] !== "#") return 0;
  map[r][c] = "x";
  let size = 1;
  for (const [a, b] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
    size += measure(map, r + a, c + b);
  }
  return size;
}

for (let i = 0; i < Number(input[0]); i++) {
  const [h, w] = input[line++].split(" ").map(Number);
  const map = [];
  for (let r = 0; r < h; r++) map.push(input[line++].split(""));
  const sizes = [];
  for (let r = 0; r < h; r++) {
    for (let c = 0; c < w; c++) {
      const s = measure(map, r, c);
      if (s > 0) sizes.push(s);
    }
  }
  sizes.sort();
  console.log(sizes.length + " " + sizes[sizes.length - 1]);
}
