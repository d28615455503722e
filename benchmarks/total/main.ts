function total(numbers: number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

if (require.main === module) {
  const words = require("fs").readFileSync(0, "utf8").trim().split(" ");
  console.log(total(words.map(Number)));
}
