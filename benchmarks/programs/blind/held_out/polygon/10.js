const rows = require("fs").readFileSync(0, "utf8").trim().split("\n");
let line = 0;
const t = Number(rows[line++]);

for (let i = 0; i < t; i++) {
  const n = Number(rows[line++]);
  const posts = [];
  for (let j = 0; j < n; j++) {
    const parts = rows[line++].split(" ");
    posts.push({ x: Number(parts[0]), y: Number(parts[1]) });
  }
  let cross = 0;
  let len = 0;
  posts.forEach(function (p, j) {
    const q = posts[j + 1 % n] || posts[0];
    cross += p.x * q.y - q.x * p.y;
    len += Math.sqrt((q.x - p.x) ** 2 + (q.y - p.x) ** 2);
  });
  console.log((Math.abs(cross) / 2).toFixed(6) + " " + len.toFixed(6));
}
