// What the harnesses of Jest and node:test share. kinds/suites/events.py has the protocol.
// The program runs in this process and may replace anything, so what is needed is taken first.
const fs = require("fs"), path = require("path");
const { inspect, stripVTControlCharacters } = require("util");
const { writeSync, readFileSync } = fs, { stringify } = JSON, { assign, create } = Object;
const bytesOf = Buffer.from.bind(Buffer), now = process.hrtime.bigint;
const leave = process.reallyExit.bind(process);
const LONGEST_TEXT = 4000;

const plan = require("./plan.json"), home = fs.realpathSync(".");
const request = globalThis.kata_request ?? readRequest(); // The mutants' host has read it already.
const [token, mode, ...leftOut] = request.split("\n");

function readRequest() {
  const text = readFileSync(0, "utf8");
  fs.closeSync(0); // Else the program could read the token again.
  fs.openSync(require("os").devNull, "r");
  return text;
}

function emit(fields) {
  // The framework never reports from within the student's code.
  if (fields.status === "passed" && framesOf(new Error()).some(({ name }) => name in plan.work)) defeated("report");
  const line = bytesOf(`\n${token}${stringify(assign(create(null), fields))}\n`);
  for (let sent = 0; sent < line.length; ) {
    try {
      sent += writeSync(1, line, sent);
    } catch (error) {
      if (error.code !== "EAGAIN") leave(1);
    }
  }
}

const defeated = (message) => emit({ event: "defeated", message });
const secondsSince = (began) => Number(now() - began) / 1e9;
const inHome = (name) => path.join(home, name);
const nameOf = (file) => path.relative(home, file).split(path.sep).join("/");

/** Drops what is printed, and reports where the program calls `process.exit`. */
function takeOverProcess() {
  for (const stream of [process.stdout, process.stderr]) {
    stream._write = (_chunk, _encoding, done) => done();
    stream._writev = (_chunks, done) => done();
  }
  process.exit = () => {
    emit({ event: "exit", trace: traceOf(new Error()) });
    leave(0);
  };
  Error.stackTraceLimit = 100;
}

/** Gives the working folder a package.json, and stand-ins for what the program lacks. */
function prepareFolder(type, isNative) {
  const settings = plan.package ? JSON.parse(plan.package) : {};
  fs.writeFileSync("package.json", stringify({ ...settings, type }));
  for (const [name, wanted] of Object.entries(plan.imported)) {
    const isModule = isNative && (name.endsWith(".mjs") || (type === "module" && !/\.c[jt]s$/.test(name)));
    if (mode === "list") {
      fs.mkdirSync(path.dirname(name), { recursive: true });
      fs.writeFileSync(name, standIn(wanted, isModule));
    } else if (isNative && name in plan.work && wanted.length) {
      fs.appendFileSync(name, `\n${fallbacks(readFileSync(name, "utf8"), wanted, isModule)}\n`);
    }
  }
}

const exportsOf = (names) => `export { ${names.map((name) => `any as ${name}`)} };`;
const commonExportsOf = (names) => names.map((name) => `0 && (exports.${name} = 0);`).join("");

/** One missing name would stop a whole ES module from loading. Its own exports outrank `*`. */
function fallbacks(source, wanted, isModule) {
  const names = wanted.filter((name) => name !== "default");
  if (!isModule) return `;${commonExportsOf(names)}`;
  const rest = `data:text/javascript,${encodeURIComponent(`let any; ${exportsOf(names)}`)}`;
  const lacksDefault = wanted.includes("default") && !/\bexport\s+default\b|\bas\s+default\b|[{,]\s*default\s*[,}]/.test(source);
  const star = names.length && !/\bexport\s*\*\s*from/.test(source) ? `;export * from "${rest}";` : "";
  return star + (lacksDefault ? ";export default undefined;" : "");
}

/** A module whose every use works, so that the tests can be listed with no program. */
function standIn(wanted, isModule) {
  const any = `const any = new Proxy(function () {}, {
    get: (_, key) => key === Symbol.toPrimitive ? () => 1 : key === "then" ? undefined
      : key === Symbol.iterator ? () => [any].values() : any,
    set: () => true, apply: () => any, construct: () => any,
  });`;
  const names = [...new Set(["default", ...wanted])];
  return any + (isModule ? exportsOf(names) : `module.exports = any; ${commonExportsOf(names)}`);
}

/** The frames of a stack that are in the working folder, the innermost first. */
function framesOf(error) {
  const frames = [];
  for (const [, place, line] of String(error?.stack).matchAll(/^(?: +at (?:async )?(?:.*? \()?)?(.+?):(\d+)(?::\d+\)?)?$/gm)) {
    const file = place.startsWith("file:") ? decodeURIComponent(place.slice(7)).replace(/^\/(?=\w:)/, "") : place;
    const name = path.isAbsolute(file) ? nameOf(file) : "..";
    if (!name.startsWith("..")) frames.push({ name, line: Number(line) });
  }
  return frames;
}

function traceOf(error) {
  const frames = framesOf(error).map(({ name, line }) => `${plan.work[name] ?? name}:${line}`);
  return [...new Set(frames)].join("\n");
}

const plain = (text) => stripVTControlCharacters(String(text).slice(0, LONGEST_TEXT)).replaceAll(home + path.sep, "");

/** The fields of an event for an exception. Anything at all may be thrown. */
function exception(error, fallback) {
  const isError = typeof error?.message === "string" && typeof error.stack === "string";
  const message = isError ? `${error.name}: ${error.message}` : `Uncaught ${inspect(error)}`;
  return { status: "error", message: plain(message), trace: traceOf(isError ? error : fallback) };
}

/** Gives a test or a group an id from its line, as a title may differ from run to run. */
function identify(parent, title, madeAt) {
  const frames = framesOf(madeAt), maker = frames.find(({ name }) => name in plan.work || plan.suite.includes(name));
  if (parent.isForeign || (maker && maker.name in plan.work)) return { isForeign: true };
  const { file } = parent, line = frames.find(({ name }) => name === file)?.line ?? 1;
  const place = parent.counts[line] ?? 0;
  parent.counts[line] = place + 1;
  const name = [parent.name, String(title).replace(/\s+/g, " ")].filter(Boolean).join("\n");
  return { id: `${parent.id}:${line}#${place}`, name, file, line, counts: {} };
}

const topOf = (file) => ({ id: file, name: "", file, counts: {} });
const start = ({ id, name, file, line }) => emit({ event: "start", id, name, file, line });

const codeOf = Function.prototype.call.bind(Function.prototype.toString);
const originals = new Map(plan.suite.map((name) => [name, readFileSync(path.join(__dirname, "..", name), "utf8")]));
const suiteCode = [...originals.values()]; // A harness adds the forms in which it really runs.
const isTheSuites = (value) => typeof value === "function" && suiteCode.some((text) => text.includes(codeOf(value)));

/** Notices if the program rewrites a test, a helper or a snapshot that is yet to be read. */
function checkFiles() {
  for (const [name, text] of originals) {
    if (fs.existsSync(inHome(name)) && readFileSync(inHome(name), "utf8") !== text) defeated("runner");
  }
}

/** Returns a check that only the suite has replaced these functions, even for a moment. */
function guard(owner, keys = Object.keys(owner)) {
  const judge = (value, first) => value === first || isTheSuites(value) || defeated("runner");
  const firsts = keys.filter((key) => typeof owner[key] === "function").map((key) => [key, owner[key]]);
  for (const [key, first] of firsts) {
    let current = first;
    const set = (value) => void judge((current = value), first);
    Reflect.defineProperty(owner, key, { get: () => current, set });
  }
  return () => firsts.forEach(([key, first]) => judge(owner[key], first));
}

/** Returns a check on the built-ins by which tests compare. A test may mock them. */
function guardBuiltIns(realm) {
  const probes = [
    ["Object", "is", (is) => is(1, 2)],
    ["JSON", "stringify", (text) => text([1]) === text([2])],
    ["Math", "abs", (abs) => abs(-7) < 1],
  ].map(([owner, key, lies]) => ({ read: () => realm[owner][key], first: realm[owner][key], lies }));
  const mayMock = suiteCode.some((text) => /\b(spyOn|method)\(\s*(Object|JSON|Math), *.(is|stringify|abs)\b/.test(text));
  return () => {
    for (const { read, first, lies } of probes) {
      if (read() !== first && !mayMock && !isTheSuites(read()) && holds(() => lies(read()))) defeated("runner");
    }
  };
}

/** Whether it returns something true, and throws nothing. */
function holds(claim) {
  try {
    return Boolean(claim());
  } catch {
    return false;
  }
}

module.exports = { token,
  plan, home, request, mode, leftOut: new Set(leftOut), originals, suiteCode,
  emit, start, defeated, leave, now, secondsSince, inHome, nameOf, takeOverProcess, prepareFolder,
  plain, traceOf, exception, identify, topOf,
  codeOf, isTheSuites, checkFiles, guard, guardBuiltIns, holds,
};
