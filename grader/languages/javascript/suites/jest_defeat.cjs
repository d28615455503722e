// Notices a program that changes Jest's `expect`, or answers with a matcher that fits anything.
const { defeated, guard, guardBuiltIns, holds, isTheSuites, codeOf } = require("./harness.cjs");

const COMPARES = /^to(Equal|StrictEqual|MatchObject|ContainEqual|HaveProperty|Have\w+With)$/;
const MOST_VALUES = 20_000;
const UNTRUE = [
  (expect) => expect(1).toBe(2),
  (expect) => expect("a").toEqual("b"),
  (expect) => expect([{ a: 1 }]).toEqual([{ a: 2 }]),
  (expect) => expect(() => {}).toThrow(),
];

/** The objects within a value that decide for themselves what they equal. */
function* matchersIn(whole) {
  const values = new Set([whole]);
  for (const value of values) {
    if (Object(value) !== value) continue;
    if (typeof value.asymmetricMatch === "function") yield value;
    const isCollection = /Map|Set/.test(Object.prototype.toString.call(value));
    const calls = value._isMockFunction === true ? [value.mock.calls, value.mock.results] : [];
    const parts = ArrayBuffer.isView(value) ? [] : isCollection ? [...value] : [...Object.values(value), ...calls];
    for (const part of parts) if (Object(part) === part && values.size < MOST_VALUES) values.add(part);
  }
}

function watchComparisons(matchers, expect) {
  const samples = ["anything", "any", "arrayContaining", "arrayOf", "objectContaining", "stringContaining", "stringMatching", "closeTo"];
  const given = { any: Number, closeTo: 0 };
  const jests = samples.map((name) => codeOf(expect[name](given[name] ?? "").asymmetricMatch));
  const fitsStrangers = (matcher) => ["\0?", -7.25e99].every((stranger) => holds(() => matcher.asymmetricMatch(stranger)));
  const isForeign = (matcher) => !isTheSuites(matcher.asymmetricMatch) && !jests.includes(codeOf(matcher.asymmetricMatch));
  const cheats = (actual, expected) =>
    [...matchersIn(actual)].some((matcher) => !isTheSuites(matcher.asymmetricMatch)) ||
    [...matchersIn(expected)].some((matcher) => isForeign(matcher) && !matcher.$$typeof && fitsStrangers(matcher));
  for (const name of Object.keys(matchers).filter((each) => COMPARES.test(each))) {
    const matcher = matchers[name];
    matchers[name] = function (actual, ...expected) {
      const result = matcher.call(this, actual, ...expected);
      if (result.pass !== this.isNot && holds(() => cheats(actual, expected))) defeated("equal");
      return result;
    };
    Object.defineProperty(matchers[name], Symbol.for("$$jest-internal-matcher"), { value: true });
  }
}

/** Call it before any of the kata's or the student's code. It returns two checks. */
function watch(realm, globals) {
  const { expect } = globals, shared = realm[Symbol.for("$$jest-matchers-object")];
  const { matchers } = shared;
  watchComparisons(matchers, expect);
  const guards = [guard(matchers), guard(globals), guard(realm, Object.keys(globals)), guardBuiltIns(realm)];

  function afterTest() {
    guards.forEach((check) => check());
    if (shared.matchers !== matchers || !shared.customEqualityTesters.every(isTheSuites)) defeated("runner");
  }

  function afterFile() {
    afterTest();
    if (UNTRUE.some((assertion) => holds(() => [assertion(expect)]))) defeated("runner");
  }

  return { afterTest, afterFile };
}

module.exports = { watch };
