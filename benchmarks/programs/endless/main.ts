import { readFileSync } from "fs";

let number: number = Number(readFileSync(0, "utf8"));
let total: number = 0;
while (number >= 0) {
    total += number % 10;
    number = Math.floor(number / 10);
}
console.log(total);
