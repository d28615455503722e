name: Jest
adapter: javascript:Jest
languages: [javascript, typescript]
installer: jest
rank: 60
extra_seconds: 3
extra_mb: 128
summary: 'Tests: +.{0,60}passed, .{0,60}total|Test Suites: '
tools:
  find:
    packages: [/opt/kata/jest/node_modules, $(npm root --global)]
    jest: ["{packages}/jest/bin/jest.js"]
    commonjs: ["{packages}/@babel/plugin-transform-modules-commonjs"]
    dynamic_import: ["{packages}/@babel/plugin-transform-dynamic-import"]
    export_namespace: ["{packages}/@babel/plugin-transform-export-namespace-from"]
    without_types: ["{packages}/@babel/preset-typescript"]
  version: node {jest} --version
  minimum: {node --version: 18, "node {jest} --version": 30}
  env: {FORCE_COLOR: 0, NODE_ENV: test}
  build: node --no-warnings --experimental-vm-modules .tests/syntax.cjs {main}
  run: >-
    node --max-old-space-size={memory-72} --max-semi-space-size=8 --stack-size={stack}
    --no-warnings {options} {dir}/.tests/jest.cjs {packages}
  copy:
    .tests/syntax.cjs: languages/javascript/suites/syntax.cjs
    .tests/harness.cjs: languages/javascript/suites/harness.cjs
    .tests/jest.cjs: languages/javascript/suites/jest.cjs
    .tests/jest_defeat.cjs: languages/javascript/suites/jest_defeat.cjs
    .tests/jest_order.cjs: languages/javascript/suites/jest_order.cjs
    .tests/jest_reporter.cjs: languages/javascript/suites/jest_reporter.cjs
    .tests/jest_runner.cjs: languages/javascript/suites/jest_runner.cjs
    .tests/jest_transform.cjs: languages/javascript/suites/jest_transform.cjs
  install:
    linux: scripts/install-toolchains.sh jest
    macos: &with_npm >-
      npm install --global jest@30 jest-environment-jsdom@30 @babel/preset-typescript@7
      @babel/plugin-transform-modules-commonjs@7 @babel/plugin-transform-dynamic-import@7
      @babel/plugin-transform-export-namespace-from@7
    windows: *with_npm
self_test:
  sum.test.js: |
    import { expect, test } from "@jest/globals";
    test("sum", () => expect(1 + 1).toBe(2));
