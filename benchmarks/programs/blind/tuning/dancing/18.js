const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin });

rl.on("line", function (line) {
  var bits = line.trim().split(" ");
  var s = parseInt(bits[0]);
  var out = s;
  if (bits[1] == "B" && s > 2) {
    out = 2 * s - 1;
  }
  if (bits[1] == "K") {
    out = s == 1 ? 1 : 4;
  }
  if (bits[1] == "N") {
    out = s < 3 ? 1 : 2;
  }
  console.log(out);
});
