let number = Number(require("fs").readFileSync(0, "utf8"));
let total = 0;
while (number >= 0) {
    total += number % 10;
    number = Math.floor(number / 10);
}
console.log(total);
