name: node:test
adapter: javascript:NodeTest
languages: javascript
summary: 'TAP version \d|(#|ℹ) pass '
tools:
  env: {FORCE_COLOR: 0}
  build: node --no-warnings --experimental-vm-modules .tests/syntax.cjs {main}
  run: >-
    node --max-old-space-size={memory-72} --max-semi-space-size=8 --stack-size={stack}
    --no-warnings {options} {dir}/.tests/node_test.cjs
  copy:
    .tests/syntax.cjs: languages/javascript/suites/syntax.cjs
    .tests/harness.cjs: languages/javascript/suites/harness.cjs
    .tests/node_test.cjs: languages/javascript/suites/node_test.cjs
self_test:
  sum.test.js: |
    const test = require("node:test");
    test("sum", () => require("node:assert").equal(1 + 1, 2));
