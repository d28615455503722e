// Wrong on purpose: a knight attacks wherever the differences add to 3.

const { readFileSync } = require("node:fs");

function hits(rows, y, x, dy, dx) {
  const kind = rows[y][x];
  const steps = Math.max(Math.abs(dy), Math.abs(dx));
  if (kind === "N") return Math.abs(dy) + Math.abs(dx) === 3;
  if (kind === "K") return steps === 1;
  const movers = dy * dx === 0 ? "RQ" : dy * dy === dx * dx ? "BQ" : "";
  if (steps === 0 || !movers.includes(kind)) return false;
  for (let i = 1; i < steps; i++) {
    if (rows[y + (dy / steps) * i][x + (dx / steps) * i] !== ".") return false;
  }
  return true;
}

const words = readFileSync(0, "utf8").trim().split(/\s+/).slice(1);
while (words.length > 0) {
  const [height] = words.splice(0, 2).map(Number);
  const rows = words.splice(0, height);
  const cells = rows.flatMap((row, y) => [...row].map((_, x) => [y, x]));
  const pieces = cells.filter(([y, x]) => rows[y][x] !== ".");
  const hit = pieces.filter(([r, c]) => pieces.some(([y, x]) => hits(rows, y, x, r - y, c - x)));
  console.log(pieces.length - hit.length);
}
