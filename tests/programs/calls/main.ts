export const mean = (xs: number[]): number => {
  if (!xs.length) throw new Error("empty");
  return xs.reduce((a, b) => a + b) / xs.length;
};
function topK(xs: number[], k: number) { return [...xs].sort((a, b) => b - a).slice(0, k); }
function joinUp(words: string[], glue: string) { return words.join(glue); }
function isEven(n: number) { return n % 2 === 0; }
function double(xs: number[]) { xs.forEach((x, i) => (xs[i] = 2 * x)); }
function tally(rows: number[][]) {
  const counts = new Map<number, number>();
  for (const x of rows.flat()) counts.set(x, (counts.get(x) ?? 0) + 1);
  return counts;
}
function ends(ages: Record<string, number>) { return [ages.b, ages.a]; }
class Account {
  constructor(private money: number) {}
  pay(other: Account, amount: number) { this.money -= amount; other.money += amount; }
  get balance() { return this.money; }
}
process.exit(0);
