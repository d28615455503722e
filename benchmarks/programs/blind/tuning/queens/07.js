const rows = require("fs").readFileSync(0, "utf8").split("\n");
let cursor = 1;

for (let b = 0; b < Number(rows[0]); b++) {
  const n = Number(rows[cursor]);
  const board = rows.slice(cursor + 1, cursor + 1 + n);
  cursor += n + 1;
  let solved = false;

  const tryRow = (placed) => {
    const r = placed.length;
    if (r === n) {
      console.log(placed.map((c) => c + 1).join(" "));
      solved = true;
      return;
    }
    for (let c = 0; c < n; c++) {
      const ok = placed.every((q, i) => q !== c && Math.abs(q - c) !== r - i);
      if (ok && board[r][c] === ".") {
        tryRow([...placed, c]);
      }
    }
  };

  tryRow([]);
  if (!solved) console.log("impossible");
}
