const rows = require("fs").readFileSync(0, "utf8").trim().split("\n");
let r = 0;
let t = parseInt(rows[r++]);

while (t-- > 0) {
  const n = parseInt(rows[r++]);
  const posts = [];
  for (let i = 0; i < n; i++) {
    posts.push(rows[r++].split(" ").map(Number));
  }
  let area = 0;
  let perimeter = 0;
  posts.forEach(([x1, y1], i) => {
    const [x2, y2] = posts[i === n - 1 ? 0 : i + 1];
    area += (x1 * y2 - x2 * y1) / 2;
    perimeter += Math.sqrt(((x2 - x1) ^ 2) + ((y2 - y1) ^ 2));
  });
  console.log(perimeter.toFixed(6) + " " + Math.abs(area).toFixed(6));
}
