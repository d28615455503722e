// Runs node:test's own runner, with a process for each file, as `node --test` does.
// Its reporters hear of a test too late to name one that hangs, so its Test class is watched.
const harness = require("./harness.cjs"), { plan, emit, leftOut, defeated } = harness;
const { inspect } = require("util"), assert = require("assert"), Module = require("module");
const { spawnSync } = require("child_process"), { setTimeout, clearTimeout } = globalThis;

const FINISHED = 90; // The status of a file's process that has got to its end.
const LINGER_MILLISECONDS = 500;
const COMPARISONS = ["==", "strictEqual", "deepEqual", "deepStrictEqual"];
// The adapter puts this message, and `never settled`, into the student's language.
const LEFT_OUT = new Error("part unfinished");
const shown = (value) => harness.plain(inspect(value, { depth: 6, breakLength: 100 }));
const kindOf = (test) => test.constructor.name; // Test, Suite or TestHook.

function failure(wrapped) {
  let error = wrapped;
  while (error?.code === "ERR_TEST_FAILURE" && "cause" in error && error.cause !== error.message) error = error.cause;
  if (error?.code === "ERR_TEST_FAILURE" || error === LEFT_OUT) {
    return { status: error.failureType === "subtestsFailed" ? "failed" : "error", message: harness.plain(error.message) };
  }
  if (error?.code !== "ERR_ASSERTION") return harness.exception(error);
  const fields = { status: "failed", message: harness.plain(error.message).replace(/\n\n+/g, "\n"), trace: harness.traceOf(error) };
  if (!COMPARISONS.includes(error.operator)) return fields;
  const [expected, actual] = [error.expected, error.actual].map(shown);
  if (expected === actual || expected.includes("\n")) return fields; // Node's own words say more.
  return { ...fields, message: error.generatedMessage ? "" : fields.message.split("\n")[0], expected, actual };
}

/** Returns a check that the program has left `assert`, and the way to it, alone. */
function guardAssert() {
  const guards = [assert, assert.strict].map((each) => harness.guard(each, Object.keys(each).filter((key) => key !== "CallTracker")));
  guards.push(harness.guard(Module, ["_load"]), harness.guard(Module.prototype, ["require"]), harness.guardBuiltIns(globalThis));
  return () => {
    guards.forEach((check) => check());
    if (Object.keys(require.cache).some((name) => /^(node:)?(assert|test)\b/.test(name))) defeated("runner");
  };
}

/** Reports the tests of one file, and leaves out what has ended an earlier run. */
class Listener {
  constructor(file, isLast) {
    Object.assign(this, { file, isLast, isLoaded: false, isSkipping: false });
    this.known = new WeakMap();
    this.madeAt = new WeakMap();
    this.running = new Set();
    this.faults = []; // Of the file's own code, and of the bodies of `describe`.
    this.checks = [guardAssert()];
    this.hooks = { ...harness.topOf(file), id: `${file}:hook` }; // It stands for their parent.
    const init = (_id, type, _trigger, test) => {
      if (type !== "Test") return;
      if (!this.root) this.watchClass((this.root = test).constructor.prototype);
      this.madeAt.set(test, new Error());
    };
    require("async_hooks").createHook({ init }).enable();
  }

  watchClass(prototype) {
    const listener = this, { run, runHook, addReadySubtest, postRun } = prototype;
    Object.assign(prototype, {
      run(...given) {
        const go = () => run.apply(this, given);
        if (kindOf(this) === "TestHook") return listener.runHook(this, go);
        if (this.parent) listener.begin(this);
        return go();
      },
      runHook(kind, ...rest) {
        return listener.isSkipping && kind.endsWith("Each") ? Promise.resolve() : runHook.call(this, kind, ...rest);
      },
      addReadySubtest(test) { // Its verdict is final here, and the next test has not begun.
        listener.end(test);
        return addReadySubtest.call(this, test);
      },
      postRun(...given) {
        return this === listener.root ? listener.finish() : postRun.apply(this, given);
      },
    });
    this.checks.push(harness.guard(prototype, ["run", "postRun", "addReadySubtest", "pass", "fail"]));
  }

  /** A test learns its parent only after it is announced, so it is named on first need. */
  about(test) {
    if (!this.known.has(test)) {
      const parent = kindOf(test) === "TestHook" ? this.hooks : test.parent && this.about(test.parent);
      this.known.set(test, parent ? harness.identify(parent, test.name, this.madeAt.get(test)) : harness.topOf(this.file));
    }
    return this.known.get(test);
  }

  begin(test) {
    const own = this.about(test);
    this.isSkipping = Boolean(own.isForeign || leftOut.has(own.id));
    if (this.isSkipping) {
      if (!own.isForeign && this.running.has(test.parent)) test.parent.fail(LEFT_OUT);
      Object.assign(test, { fn() {}, skipped: true });
    } else if (test.isTodo) {
      test.fn = () => {};
    } else if (!test.skipped) {
      this.running.add(test);
      own.began = harness.now();
      harness.start(own);
      test.fn = harness.mode === "list" ? () => {} : watched(test.fn, own);
    }
  }

  async runHook(hook, go) {
    const own = this.about(hook), isStep = !this.running.size;
    if (own.isForeign || harness.mode === "list") return;
    if (leftOut.has(own.id)) hook.fn = () => Promise.reject(LEFT_OUT);
    if (isStep) emit({ event: "step", id: own.id });
    await go();
    if (isStep) emit({ event: "step" });
  }

  end(test) {
    const own = this.about(test), isCounted = !(own.isForeign || own.hasEnded || leftOut.has(own.id));
    own.hasEnded = true;
    this.isSkipping = false;
    this.checks.forEach((check) => check());
    if (isCounted && kindOf(test) === "Suite") {
      if (test.error?.failureType === "testCodeFailure") this.faults.push(test.error);
    } else if (this.running.delete(test)) {
      const isSkipped = test.skipped || test.isTodo, hasPassed = test.passed && !test.error;
      if (hasPassed && own.hasThrown && !isSkipped && !test.expectFailure) defeated("runner");
      const fields = isSkipped ? { status: "skipped" } : hasPassed ? { status: "passed" } : failure(test.error);
      emit({ event: "end", id: own.id, ...fields, seconds: harness.secondsSince(own.began) });
    } else if (isCounted && !test.skipped && !test.isTodo) {
      this.cancelled(test);
    }
    this.rest();
  }

  /** Its group could not be set up. */
  cancelled(test) {
    let cause = test;
    while (cause.parent && (!cause.error || cause.error.failureType === "cancelledByParent")) cause = cause.parent;
    if (cause.error?.cause === LEFT_OUT) return;
    harness.start(this.about(test));
    emit({ event: "end", id: this.about(test).id, ...failure(cause.error ?? test.error) });
  }

  get isIdle() {
    return this.isLoaded && (this.root?.subtests ?? []).every((test) => this.known.get(test)?.hasEnded);
  }

  /** What the program leaves running after the last test must not cost the next file's. */
  rest() {
    if (!this.isIdle) return;
    const id = `${this.file}:rest`;
    if (leftOut.has(id)) this.finish();
    emit({ event: "step", id });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.isIdle && this.finish(), LINGER_MILLISECONDS).unref();
  }

  finish() {
    const stuck = [...this.running].pop();
    if (stuck) { // Node would cancel all the later tests. Left under way, it is left out of a new run.
      emit({ event: "end", id: this.about(stuck).id, status: "error", message: "never settled" });
      harness.start(this.about(stuck));
      harness.leave(0);
    }
    if (this.faults.length) emit({ event: "broken", file: this.file, ...failure(this.faults[0]) });
    this.checks.forEach((check) => check());
    harness.checkFiles();
    emit({ event: this.isLast ? "done" : "step" });
    harness.leave(this.isLast ? 0 : FINISHED);
  }
}

/** A test's body, made to note a failure where the program cannot reach it. */
function watched(body, own) {
  const threw = (error) => {
    own.hasThrown = true;
    throw error;
  };
  function attempt(...given) {
    try {
      const result = Reflect.apply(body, this, given);
      return result instanceof Promise ? result.catch(threw) : result;
    } catch (error) {
      threw(error);
    }
  }
  return Object.defineProperty(attempt, "length", { value: body.length });
}

/** Node leaves the place of a syntax error out of what it throws for an ES module. */
function located(error) {
  if (!(error instanceof SyntaxError) || harness.traceOf(error)) return error;
  const checks = Object.keys(plan.work).map((name) => spawnSync(process.execPath, ["--check", name], { encoding: "utf8" }));
  const found = checks.find(({ stderr }) => stderr.includes(error.message));
  return found ? Object.assign(error, { stack: found.stderr }) : error;
}

async function runFile(file, isLast) {
  harness.takeOverProcess();
  process.env.NODE_TEST_CONTEXT = "child-v8"; // As under `node --test`, `only` has no effect.
  process.argv[1] = harness.inHome(file);
  const listener = new Listener(file, isLast);
  emit({ event: "step" });
  harness.checkFiles();
  process.on("beforeExit", () => listener.root || listener.finish());
  await import(require("url").pathToFileURL(process.argv[1])).catch((error) => listener.faults.push(located(error)));
  listener.isLoaded = true;
  listener.rest();
}

if (process.argv[2]) {
  runFile(process.argv.pop(), false);
} else {
  harness.prepareFolder(plan.type, true);
  const files = plan.tests.filter((name) => !leftOut.has(name)), last = files.pop();
  for (const file of files) {
    const command = [...process.execArgv, __filename, file];
    const options = { input: harness.request, stdio: ["pipe", "inherit", "inherit"] };
    const { status, signal } = spawnSync(process.execPath, command, options);
    if (signal) process.kill(process.pid, signal);
    if (status !== FINISHED) harness.leave(status ?? 1);
  }
  if (last) runFile(last, true);
  else emit({ event: "done" });
}
