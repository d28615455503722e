const input = require("fs").readFileSync(0, "utf8").split(/\s+/);
let pointer = 1;

const isSafe = (placed, col) =>
  placed.every((c, r) => c !== col && col - c !== placed.length - r);

function queens(board, placed) {
  if (placed.length === board.length) return placed;
  for (let col = 0; col < board.length; col++) {
    if (board[placed.length][col] === "." && isSafe(placed, col)) {
      const full = queens(board, [...placed, col]);
      if (full) return full;
    }
  }
  return null;
}

for (let i = 0; i < Number(input[0]); i++) {
  const n = Number(input[pointer++]);
  const answer = queens(input.slice(pointer, pointer + n), []);
  pointer += n;
  console.log(answer ? answer.map((c) => c + 1).join(" ") : "impossible");
}
