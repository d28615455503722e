// Runs the tests of Jest or node:test for one trial, and reports them as the real harness does.
// The real runners take up to a second each time. This one knows only their common parts, so the
// grader uses it only if it gives the unchanged program the same verdicts as they did.
const path = require("path"), { Loader } = require("./loader.cjs");
const HOOKS = { beforeAll: "before", afterAll: "after", beforeEach: "beforeEach", afterEach: "afterEach" };

class Group {
  items = []; before = []; after = []; beforeEach = []; afterEach = [];

  constructor(about, parent) {
    this.about = about;
    this.line = [...(parent?.line ?? []), this]; // The outermost group comes first.
  }
}

class Suite {
  constructor(harness, file, isJest) {
    Object.assign(this, { harness, isJest, group: new Group(harness.topOf(file)) });
  }

  /** The functions with which a file defines its tests. */
  words() {
    const about = (title) => this.harness.identify(this.group.about, title, new Error());
    const test = this.definer((title, body) => this.group.items.push({ about: about(title), body }));
    const describe = this.definer((title, body) => {
      const parent = this.group;
      parent.items.push((this.group = new Group(about(title), parent)));
      body?.();
      this.group = parent;
    });
    const words = { test, it: test, describe, suite: describe, xtest: test.skip, xit: test.skip, xdescribe: describe.skip };
    for (const [jests, nodes] of Object.entries(HOOKS)) words[jests] = words[nodes] = (body) => this.group[nodes].push(body);
    return words;
  }

  definer(add) {
    const define = (...given) => add(given[0], given.find((each) => typeof each === "function"));
    const each = (rows) => (title, body) => {
      for (const row of rows) add(title, () => (Array.isArray(row) ? body(...row) : body(row)));
    };
    const skip = Object.assign((title) => add(title), { each: () => () => {} });
    return Object.assign(define, { each, skip, todo: skip, only: define, concurrent: define });
  }

  async call(body, parent) {
    const test = (title, ...rest) => {
      const about = this.harness.identify(parent.about, title, new Error());
      const done = this.test({ about, body: rest.at(-1) }, []);
      parent.parts.push(done);
      return done;
    };
    const given = this.isJest ? [] : [{ test, assert: require("assert"), diagnostic() {} }];
    if (body.length <= given.length) return body(...given);
    return new Promise((resolve, reject) => body(...given, (error) => (error ? reject(error) : resolve())));
  }

  async test({ about, body }, line) {
    const own = { about, parts: [] };
    let hasPassed = true;
    this.harness.start(about);
    try {
      for (const each of [...line.flatMap((group) => group.beforeEach), body]) await this.call(each, own);
    } catch {
      hasPassed = false;
    }
    for (const hook of line.flatMap((group) => group.afterEach)) await this.call(hook, own);
    hasPassed &&= (await Promise.all(own.parts)).every(Boolean);
    this.harness.emit({ event: "end", id: about.id, status: hasPassed ? "passed" : "failed" });
    return hasPassed;
  }

  async run(group = this.group) {
    for (const hook of group.before) await this.call(hook);
    for (const item of group.items) await (item.items ? this.run(item) : item.body && this.test(item, group.line));
    for (const hook of group.after) await this.call(hook);
  }
}

/** Jest's own `expect` and mock functions. */
function fromJest(folder, args) {
  process.argv.push(...args);
  const { fromJest, transformed } = require(path.join(folder, "jest_transform.cjs"));
  Object.assign(Loader, { isNative: false, transform: (text, file) => (file.startsWith(folder) ? text : transformed(text, file, false, true).code) });
  const { expect } = fromJest("expect"), mocks = new (fromJest("jest-mock").ModuleMocker)(globalThis);
  const names = ["fn", "spyOn", "clearAllMocks", "resetAllMocks", "restoreAllMocks"];
  return { expect, jest: { ...Object.fromEntries(names.map((name) => [name, mocks[name].bind(mocks)])), setTimeout() {} } };
}

/** `script` is the real harness's, and `request` is what that would read. */
exports.starter = (script, args, request) => {
  globalThis.kata_request = request;
  const folder = path.dirname(script), isJest = path.basename(script) === "jest.cjs";
  const tools = isJest ? fromJest(folder, args) : {};
  const { plan, identify, topOf, prepareFolder, token } = require(path.join(folder, "harness.cjs"));
  prepareFolder(plan.type, false);
  return async (loader) => {
    const emit = (event) => process.stdout.write(`\n${token}${JSON.stringify(event)}\n`);
    const start = ({ id, name, file, line }) => emit({ event: "start", id, name, file, line });
    for (const file of plan.tests) {
      const suite = new Suite({ identify, topOf, emit, start }, file, isJest), words = { ...suite.words(), ...tools };
      const standIns = { ...loader.standIns, "@jest/globals": () => words, test: () => Object.assign((...given) => words.test(...given), words.test, words) };
      Object.assign(globalThis, isJest ? words : {});
      await new Loader(standIns).main(file);
      await suite.run();
    }
    emit({ event: "done" });
  };
};
