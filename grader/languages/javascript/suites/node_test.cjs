// Runs node:test's own runner, with a process for each file, as `node --test` does.
// Its reporters hear of a test too late to name one that hangs, so its Test class is watched.
const harness = require("./harness.cjs"), { plan, emit, leftOut, defeated } = harness;
const { inspect } = require("util"), assert = require("assert"), Module = require("module");

const COMPARISONS = ["==", "strictEqual", "deepEqual", "deepStrictEqual"];
const LEFT_OUT = new Error("A part of this test did not finish.");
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
function listen(file, finish) {
  const known = new WeakMap(), madeAt = new WeakMap(), faults = [], running = new Set(), check = guardAssert();
  const top = harness.topOf(file), hookLines = harness.topOf(file);
  let isSkipping = false;
  hookLines.id += ":hook";

  /** A test learns its parent only after it is announced, so children are named on first need. */
  function about(test) {
    if (!known.has(test)) {
      const parent = kindOf(test) === "TestHook" ? hookLines : test.parent && about(test.parent);
      known.set(test, parent ? harness.identify(parent, test.name, madeAt.get(test)) : top);
    }
    return known.get(test);
  }

  function begin(test) {
    const own = about(test), body = test.fn;
    if (own.isForeign || leftOut.has(own.id) || test.skipped || test.isTodo) {
      if (leftOut.has(own.id) && running.has(test.parent)) test.parent.fail(LEFT_OUT);
      isSkipping = own.isForeign || leftOut.has(own.id);
      if (isSkipping) Object.assign(test, { fn() {}, skipped: true });
      return;
    }
    isSkipping = false;
    running.add(test);
    own.began = harness.now();
    harness.start(own);
    const threw = (error) => {
      own.hasThrown = true;
      throw error;
    };
    function watched(...given) {
      try {
        const result = Reflect.apply(body, this, given);
        return result instanceof Promise ? result.catch(threw) : result;
      } catch (error) {
        threw(error);
      }
    }
    test.fn = harness.mode === "list" ? () => {} : Object.defineProperty(watched, "length", { value: body.length });
  }

  function beginHook(hook) {
    const own = about(hook);
    if (isSkipping && /Each$/.test(hook.hookType ?? "Each") && !running.size && hook.isSetUp !== true) return false;
    if (own.isForeign || harness.mode === "list") return false;
    if (leftOut.has(own.id)) hook.fn = () => Promise.reject(LEFT_OUT);
    else if (!running.size) emit({ event: "step", id: own.id });
    return true;
  }

  function end(test) {
    const own = about(test);
    if (own === top) return finish(faults);
    if (own.isForeign || own.hasEnded || leftOut.has(own.id)) return;
    own.hasEnded = true;
    isSkipping = false;
    check();
    if (kindOf(test) === "Suite") {
      if (test.error?.failureType === "testCodeFailure") faults.push(test.error);
    } else if (running.delete(test)) {
      const isSkipped = test.skipped || test.isTodo, hasPassed = test.passed && !test.error;
      if (hasPassed && own.hasThrown && !isSkipped && !test.expectFailure) defeated("runner");
      const fields = isSkipped ? { status: "skipped" } : hasPassed ? { status: "passed" } : failure(test.error);
      emit({ event: "end", id: own.id, ...fields, seconds: harness.secondsSince(own.began) });
    } else if (!test.skipped && !test.isTodo) {
      let cause = test; // It was cancelled, as its group could not be set up.
      while (cause.parent && (!cause.error || cause.error.failureType === "cancelledByParent")) cause = cause.parent;
      if (cause.error?.cause === LEFT_OUT) return;
      harness.start(own);
      emit({ event: "end", id: own.id, ...failure(cause.error ?? test.error) });
    }
  }

  function watchClass(prototype) {
    const { run, postRun } = prototype;
    prototype.run = function (...given) {
      if (kindOf(this) === "TestHook") return beginHook(this) ? run.apply(this, given) : Promise.resolve();
      if (this.parent) begin(this);
      return run.apply(this, given);
    };
    prototype.postRun = function (...given) {
      // Ending a test starts the next, so its verdict is read first if it is already settled.
      const isSettled = running.has(this) && this.subtests.every((each) => !running.has(each) && each.passed);
      if (isSettled && this.endTime !== null) end(this);
      const result = postRun.apply(this, given);
      end(this);
      return result;
    };
    return harness.guard(prototype, ["run", "postRun", "pass", "fail"]);
  }

  let checkClass;
  const hook = require("async_hooks").createHook({
    init(_id, type, _trigger, test) {
      if (type !== "Test") return;
      if (kindOf(test) === "Test") checkClass ??= watchClass(Object.getPrototypeOf(test));
      madeAt.set(test, new Error());
    },
  });
  hook.enable();
  return () => [check(), checkClass?.()];
}

function runFile(file, isLast) {
  harness.takeOverProcess();
  process.env.NODE_TEST_CONTEXT = "child-v8"; // As under `node --test`, `only` has no effect.
  process.argv[1] = harness.inHome(file);
  const broken = (error) => emit({ event: "broken", file, ...failure(error) });
  const finish = (faults) => {
    faults.slice(0, 1).forEach(broken);
    check();
    harness.checkFiles();
    if (isLast) emit({ event: "done" });
    harness.leave(isLast ? 0 : FINISHED);
  };
  const check = listen(file, finish);
  emit({ event: "step" });
  harness.checkFiles();
  import(require("url").pathToFileURL(harness.inHome(file))).catch((error) => finish([error]));
  process.on("exit", () => finish([]));
}

const FINISHED = 90; // A file's process has got to its end.
if (process.argv[2]) {
  runFile(process.argv.pop(), false);
} else {
  harness.prepareFolder(plan.type, true);
  const files = plan.tests.filter((name) => !leftOut.has(name)), last = files.pop();
  for (const file of files) {
    const command = [...process.execArgv, __filename, file];
    const options = { input: harness.request, stdio: ["pipe", "inherit", "inherit"] };
    const { status, signal } = require("child_process").spawnSync(process.execPath, command, options);
    if (signal) process.kill(process.pid, signal);
    if (status !== FINISHED) harness.leave(status ?? 1);
  }
  if (last) runFile(last, true);
  else emit({ event: "done" });
}
