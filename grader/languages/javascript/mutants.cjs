// Runs many versions of a program on a few inputs. See explain/source/mutants/runs.py.
const fs = require("fs"), util = require("util"), { Readable, Writable } = require("stream");
const calls = require("./kata_calls.cjs");
const MOST_OUTPUT = 1 << 16;
const request = fs.readFileSync(0);
let cursor = 0, run;

function nextLine() {
  const start = cursor;
  cursor = request.indexOf("\n", start) + 1;
  return request.toString("latin1", start, cursor).split(" ").map(Number);
}

function nextItem() {
  const [size] = nextLine();
  return request.subarray(cursor, (cursor += size));
}

function stop(status) {
  run.status ??= status;
  throw new Error("stopped");
}

function microseconds() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

function turn(line) {
  // A turn that does much work counts for more, or one mutant could use up the others' time.
  if (run.taken % 256 === 255) run.taken = Math.max(run.taken, microseconds() - run.started);
  if (++run.taken > steps / 2) run.turns.set(line, (run.turns.get(line) ?? 0) + 1);
  if (run.taken > steps) stop("loop");
}

async function perform(source, input) {
  const own = (run = { output: "", taken: 0, turns: new Map(), started: microseconds() });
  const write = (text) => (own.output += own.output.length < MOST_OUTPUT ? text : "");
  const stdin = Object.assign(Readable.from([input], { objectMode: false }), { fd: 0 });
  const stdout = new Writable({ write: (chunk, _, done) => (write(chunk), done()) });
  const exit = (status) => stop(status ? "crash" : "ok");
  const readFileSync = (name, how) => {
    if (name !== 0 && name !== "/dev/stdin") return fs.readFileSync(name, how);
    return how ? input.toString() : input;
  };
  const names = {
    kata_turn: turn,
    module: {},
    process: Object.create(process, Object.getOwnPropertyDescriptors({ stdin, stdout, exit })),
    console: { log: (...values) => write(util.format(...values) + "\n"), error() {}, warn() {} },
    require: (name) => (/^(node:)?fs$/.test(name) ? { ...fs, readFileSync } : require(name)),
  };
  names.require.main = names.module;
  const globals = new Set(Object.keys(globalThis));
  const [isCall, mark, steps] = /^\d{10} (<\w+>) \S+ \S+ \S+ (.*)/.exec(input) ?? [];
  const way = isCall ? "globalThis.kataFind = (kataName) => eval(kataName);" : "";
  try {
    const code = `{${way}${source.replace(/^#!/, "//")}\n}`;
    new Function(...Object.keys(names), code)(...Object.values(names));
  } catch {
    if (!isCall) own.status ??= "crash";
  }
  if (isCall) own.output = ["", "", ...calls.perform(steps.split(" ")), ""].join(mark);
  for (let wait = 0; wait < 2; wait++) await new Promise(setImmediate); // Lets lines be read.
  for (const name of Object.keys(globalThis)) if (!globals.has(name)) delete globalThis[name];
  if (own.status === "loop") own.output = [...own.turns].map((pair) => pair.join(" ")).join("\n");
  return `${own.status ?? "ok"} ${Buffer.byteLength(own.output)}\n${own.output}`;
}

const [steps, count, mutants] = nextLine();
const inputs = Array.from({ length: count }, nextItem);
calls.watchErrors();
process.on("uncaughtException", () => (run.status ??= "crash"));
(async () => {
  for (let n = 0; n < mutants; n++) {
    const source = nextItem().toString();
    for (const input of inputs) fs.writeSync(1, await perform(source, input));
  }
  process.exit(0);
})();
