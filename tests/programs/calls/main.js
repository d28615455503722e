const mean = (xs) => {
  if (!xs.length) throw new Error("empty");
  return xs.reduce((a, b) => a + b) / xs.length;
};
function topK(xs, k) { console.log("[9, 9]"); return [...xs].sort((a, b) => b - a).slice(0, k); }
function joinUp(words, glue) { return words.join(glue); }
function isEven(n) { return n % 2 === 0; }
function double(xs) { xs.forEach((x, i) => (xs[i] = 2 * x)); }
function tally(rows) {
  const counts = {};
  for (const x of rows.flat()) counts[x] = (counts[x] ?? 0) + 1;
  return counts;
}
function ends(ages) { return [Math.min(...Object.values(ages)), Math.max(...Object.values(ages))]; }
class Account {
  constructor(money) { this.money = money; }
  pay(other, amount) { this.money -= amount; other.money += amount; }
  balance() { return this.money; }
}
console.log(mean([]));
