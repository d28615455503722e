var readline = require("readline");
var lines = [];
var rl = readline.createInterface({ input: process.stdin });
rl.on("line", function (l) { lines.push(l.trim()); });
rl.on("close", function () {
    var t = parseInt(lines.shift());
    for (var i = 0; i < t; i++) {
        var size = lines.shift().split(" ");
        var h = parseInt(size[0]), w = parseInt(size[1]);
        console.log(countSafe(lines.splice(0, h).join(""), w));
    }
});

function nothingBetween(cells, from, to, distance) {
    var step = (to - from) / distance;
    var empty = true;
    for (var p = from + step; p != to; p += step) {
        if (cells[p] != ".") {
            empty = false;
            break;
        }
    }
    return empty;
}

function countSafe(cells, w) {
    var count = 0;
    for (var me = 0; me < cells.length; me++) {
        if (cells[me] == ".") continue;
        var threats = 0;
        for (var you = 0; you < cells.length; you++) {
            if (you == me || cells[you] == ".") continue;
            var down = Math.abs(Math.floor(me / w) - Math.floor(you / w));
            var across = Math.abs(me % w - you % w);
            var ch = cells[you];
            if (ch == "K" && down <= 1 && across <= 1) threats++;
            if (cells[me] == "N" && (down == 1 && across == 2 || down == 2 && across == 1)) threats++;
            if ((ch == "R" || ch == "Q") && (down == 0 || across == 0)) {
                if (nothingBetween(cells, you, me, down + across)) threats++;
            }
            if ((ch == "B" || ch == "Q") && down == across) {
                if (nothingBetween(cells, you, me, down)) threats++;
            }
        }
        if (threats == 0) count++;
    }
    return count;
}
