// Runs the real Jest, in this process, with the kata's settings. Its parts are in jest_*.cjs.
const fs = require("fs"), path = require("path");
const harness = require("./harness.cjs"), { plan, emit } = harness;
const { fromJest, transformed } = require("./jest_transform.cjs");

// The settings that bear on a test's verdict. The grader decides which files run, and how.
const KEPT = `automock clearMocks errorOnDeprecated fakeTimers globalSetup globalTeardown globals
  injectGlobals maxConcurrency moduleDirectories moduleNameMapper modulePaths resetMocks
  resetModules restoreMocks setupFiles setupFilesAfterEnv snapshotFormat snapshotSerializers
  testEnvironment testEnvironmentOptions testTimeout unmockedModulePathPatterns`.split(/\s+/);

async function katasSettings() {
  if (!plan.config) return JSON.parse(plan.package || "{}").jest ?? {};
  const file = harness.inHome(plan.config), text = fs.readFileSync(file, "utf8");
  if (file.endsWith(".json")) return JSON.parse(text);
  const loaded = { exports: {} };
  const load = new Function("module", "exports", "require", "__dirname", transformed(text, file, false).code);
  load(loaded, loaded.exports, fromJest, path.dirname(file));
  const settings = loaded.exports.default ?? loaded.exports;
  return typeof settings === "function" ? settings() : settings;
}

async function main() {
  harness.takeOverProcess();
  harness.prepareFolder(plan.type, plan.native);
  const own = await katasSettings(), tests = plan.tests.filter((name) => !harness.leftOut.has(name));
  const config = {
    ...Object.fromEntries(KEPT.filter((key) => key in own).map((key) => [key, own[key]])),
    rootDir: path.resolve(harness.inHome(path.dirname(plan.config)), own.rootDir ?? "."),
    roots: [harness.home],
    testRegex: ".",
    testPathIgnorePatterns: [],
    moduleFileExtensions: ["js", "mjs", "cjs", "ts", "mts", "cts", "json"],
    extensionsToTreatAsEsm: plan.native && plan.type === "module" ? [".ts"] : [],
    transform: { "\\.[cm]?[jt]s$": path.join(__dirname, "jest_transform.cjs") },
    transformIgnorePatterns: ["/node_modules/", "/\\.tests/"],
    testRunner: path.join(__dirname, "jest_runner.cjs"),
    testSequencer: path.join(__dirname, "jest_order.cjs"),
    reporters: [path.join(__dirname, "jest_reporter.cjs")],
    cacheDirectory: path.join(harness.home, ".jest"),
  };
  const options = { ci: true, cache: false, runInBand: true, runTestsByPath: true, silent: true, watchman: false };
  emit({ event: "step" });
  if (tests.length) {
    const argv = { ...options, _: tests.map(harness.inHome), config: JSON.stringify(config) };
    await fromJest("@jest/core").runCLI(argv, [harness.home]);
  }
  harness.checkFiles();
  emit({ event: "done" });
  harness.leave(0);
}

main().catch((error) => {
  const message = harness.plain(error?.message ?? error).replace(/\s+/g, " ").trim();
  for (const file of plan.tests) emit({ event: "broken", file, status: "error", message });
  harness.leave(1);
});
