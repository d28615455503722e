const fs = require("fs");
var lines = fs.readFileSync(0, "utf8").split("\n");
var index = 0;
var t = parseInt(lines[index++]);

function alive(grid, i, j) {
  return grid[i] !== undefined && grid[i][j] === "#" ? 1 : 0;
}

for (var k = 0; k < t; k++) {
  var size = lines[index++].split(" ");
  var h = parseInt(size[0]);
  var w = parseInt(size[1]);
  var before = [];
  var after = [];
  for (var i = 0; i < h; i++) {
    before.push(lines[index]);
    after.push(lines[index]);
    index++;
  }
  for (var i = 0; i < h; i++) {
    for (var j = 0; j < w; j++) {
      var n = -alive(before, i, j);
      for (var a = -1; a < 2; a++) {
        for (var b = -1; b < 2; b++) {
          n += alive(before, i + a, j + b);
        }
      }
      if (n < 2 || n > 3) after[i][j] = ".";
      if (n === 3) after[i][j] = "#";
    }
  }
  console.log(after.join("\n"));
}
