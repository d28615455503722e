// What probes call. See explain/source/search/probes.py and formulas.py.
/* global kata_note */
const MOST_SITES = 64, MOST_VISITS = 32, PRIME = 1000003, LONG_TEXT = 1000;
const CONSTANT = 0, TERM = 1, OWN = 2;
const quotient = (a, b) => (b ? Math.floor(a / b) : 0);
const OPERATORS = [
  (a, b) => a + b, (a, b) => a - b, (a, b) => a * b, (a, b) => (b ? a / b : 0),
  quotient, (a, b) => (b ? a - b * quotient(a, b) : 0), Math.min, Math.max,
  (a, b) => a < b, (a, b) => a <= b, (a, b) => a > b, (a, b) => a >= b,
  (a, b) => a === b, (a, b) => a !== b, (a, b) => !!(a && b), (a, b) => !!(a || b),
];
let words, visits, frames;

function measured(value) {
  if (typeof value === "boolean") return ["b", +value];
  if (typeof value === "number") return [Number.isInteger(value) ? "i" : "f", value || 0];
  if (typeof value !== "string") return [Array.isArray(value) ? "l" : value == null ? "-" : "o", 0];
  const characters = [...value.slice(0, LONG_TEXT)];
  return ["s", characters.reduce((code, each) => (code * 131 + each.codePointAt(0)) % PRIME, 0)];
}

function term(read) {
  try {
    return measured(read());
  } catch {
    return ["-", 0];
  }
}

globalThis.kata_enter = (site, ...terms) => {
  if (globalThis.kata_words !== words) [words, visits, frames] = [globalThis.kata_words, {}, []];
  if (words[0] >= 0) {
    frames.push(words.map((word, n) => n % 2 === 0 && n && words[n - 1] === TERM && term(terms[word])[1]));
  } else if ((visits[site] = (visits[site] ?? 0) + 1) <= MOST_VISITS) {
    kata_note([site, ...terms.map((each) => term(each).join(""))].join(" ") + "\n");
  }
  return site;
};

globalThis.kata_at = (site, value) => {
  if (words[0] < 0 && visits[site - (site % MOST_SITES)] <= MOST_VISITS)
    kata_note(`${-site} ${measured(value).join("")}\n`);
  if (words[0] !== site || !frames.length) return value;
  const terms = frames.pop(), stack = [];
  if (typeof value !== "number" && typeof value !== "boolean") return value;
  for (let n = 1; n < words.length; n += 2) {
    const what = words[n], number = words[n + 1];
    if (what > OWN) stack.push(+OPERATORS[number](...stack.splice(-2)));
    else stack.push(what === CONSTANT ? number : what === TERM ? terms[n + 1] : +value);
  }
  return typeof value === "boolean" ? !!stack[0] : stack[0] + 0;
};
