// Jest's sequencer: the test files run in the kata's order.
const { plan, nameOf } = require("./harness.cjs");
const placeOf = (test) => plan.tests.indexOf(nameOf(test.path));

module.exports = class {
  sort(tests) {
    return [...tests].sort((first, second) => placeOf(first) - placeOf(second));
  }

  cacheResults() {}
};
