// Jest's own test runner, jest-circus, with a listener that reports each test as it happens.
const harness = require("./harness.cjs"), { emit, leftOut, defeated } = harness;
const { fromJest } = require("./jest_transform.cjs"), { watch } = require("./jest_defeat.cjs");

const circus = fromJest("jest-circus/runner");
const isPairOf = (error) => Array.isArray(error) && error.length === 2;

function failure(recorded) {
  const [error, madeAt] = isPairOf(recorded) ? recorded : [recorded];
  if (!(error?.matcherResult || /^\S*expect\b/.test(error?.message) || error?.code === "ERR_ASSERTION")) {
    const isTimeout = typeof error === "string" && error.startsWith("Exceeded timeout");
    const fields = harness.exception(error, madeAt);
    return isTimeout ? { ...fields, message: error.split("\n")[0] } : fields;
  }
  const message = harness.plain(error.message).replace(/^(.*?) \/\/ .*/, "$1").replace(/\n\n+/g, "\n");
  return { status: "failed", message, trace: harness.traceOf(error) };
}

/** One test file. A method is named after the event of jest-circus that it handles. */
class Listener {
  constructor(file, realm) {
    this.file = file;
    this.realm = realm;
    this.known = new Map(); // What the harness knows of each test, group and hook.
    this.faults = []; // Of the bodies of `describe`.
  }

  setup({ runtimeGlobals: globals }, state) {
    this.known.set(state.rootDescribeBlock, harness.topOf(this.file));
    for (const name of ["describe", "fdescribe", "xdescribe"]) {
      globals[name] = this.forgiving(globals[name]);
      if (name in this.realm) this.realm[name] = globals[name];
    }
    this.checks = watch(this.realm, globals);
  }

  /** A `describe` whose body throws costs only the tests that it has yet to define. */
  forgiving(describe) {
    const { faults } = this;
    const caught = (body) => {
      function attempt(...row) {
        try {
          return body.apply(this, row);
        } catch (error) {
          faults.push(error);
        }
      }
      return typeof body === "function" ? Object.defineProperty(attempt, "length", { value: body.length }) : body;
    };
    const lenient = (define) => (title, body, ...rest) => define(title, caught(body), ...rest);
    const whole = lenient(describe);
    whole.each = (...table) => lenient(describe.each(...table));
    for (const name of ["only", "skip"]) if (describe[name]) whole[name] = this.forgiving(describe[name]);
    return whole;
  }

  note(item, title, madeAt) {
    const parent = this.known.get(item?.parent);
    if (parent && !this.known.has(item)) this.known.set(item, { ...harness.identify(parent, title, madeAt), body: item.fn });
  }

  start_describe_definition({ asyncError }, { currentDescribeBlock: block }) {
    this.note(block, block.name, asyncError);
  }

  add_test({ asyncError }, { currentDescribeBlock: block }) {
    const test = block.children.at(-1);
    this.note(test, test?.name, asyncError);
  }

  add_hook({ asyncError }, { currentDescribeBlock: block }) {
    this.note(block.hooks.at(-1), "", asyncError);
  }

  /** Takes out what has ended an earlier run, and any test that the program itself defines. */
  run_start(_event, state) {
    const isOut = (item) => !this.known.has(item) || this.known.get(item).isForeign || leftOut.has(this.known.get(item).id);
    const prune = (block) => {
      const cannotBegin = block.hooks.some((hook) => hook.type === "beforeAll" && leftOut.has(this.known.get(hook)?.id));
      block.children = cannotBegin ? [] : block.children.filter((child) => !isOut(child));
      block.hooks = harness.mode === "list" || cannotBegin ? [] : block.hooks.filter((hook) => !isOut(hook));
      block.children.filter((child) => child.children).forEach(prune);
    };
    prune(state.rootDescribeBlock);
    const hasOnly = ([item, { isForeign }]) => item.mode === "only" && !isForeign;
    state.hasFocusedTests &&= [...this.known].some(hasOnly);
    this.checks.afterTest();
  }

  hook_start({ hook }) {
    if (hook.type.endsWith("All")) emit({ event: "step", id: this.known.get(hook)?.id });
  }

  hook_success({ hook }) {
    if (hook.type.endsWith("All")) emit({ event: "step" });
  }

  hook_failure(event) {
    this.hook_success(event);
    if (event.test) this.test_fn_failure(event);
  }

  test_started({ test }) {
    const own = this.known.get(test);
    if (!own) return;
    Object.assign(own, { began: harness.now(), hasFailed: false, isWaiting: false });
    harness.start(own);
  }

  test_fn_start({ test }) {
    if (test.fn !== this.known.get(test)?.body || (test.failing && !harness.suiteCode.some((text) => /\.failing\b/.test(text)))) defeated("runner");
    if (harness.mode === "list") Object.assign(test, { fn() {}, failing: false });
  }

  test_fn_failure({ test }) {
    if (this.known.has(test)) this.known.get(test).hasFailed = true;
  }

  test_done({ test }) {
    const own = this.known.get(test);
    if (!own) return;
    this.checks.afterTest();
    if (own.hasFailed && !test.errors.length) defeated("runner");
    own.result = { ...(test.errors.length ? failure(test.errors[0]) : { status: "passed" }), seconds: harness.secondsSince(own.began) };
    if (!(test.errors.length && test.invocations <= this.realm[Symbol.for("RETRY_TIMES")])) this.end(own);
    else own.isWaiting = true; // Jest may try it again.
  }

  end(own) {
    own.isWaiting = false;
    emit({ event: "end", id: own.id, ...own.result });
  }

  run_finish() {
    for (const own of this.known.values()) if (own.isWaiting) this.end(own);
    if (this.faults.length) emit({ event: "broken", file: this.file, ...harness.exception(this.faults[0]) });
    this.checks.afterFile();
  }
}

module.exports = (globalConfig, config, environment, runtime, testPath, ...rest) => {
  const listener = new Listener(harness.nameOf(testPath), environment.global);
  const own = environment.handleTestEvent?.bind(environment);
  environment.handleTestEvent = (event, state) => {
    listener[event.name]?.(event, state);
    return own?.(event, state);
  };
  return (circus.default ?? circus)(globalConfig, config, environment, runtime, testPath, ...rest);
};
