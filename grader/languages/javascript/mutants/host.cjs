// The host of a program's mutants. See explain/source/mutants/batch.py.
// Its arguments are the script and the script's own.
/* global kata_on */
const fs = require("fs"), path = require("path"), { Writable } = require("stream");
const { Loader } = require("./loader.cjs"), { standIns } = require("./stand_ins.cjs");
const CRASH = 256, LOOP = 257, PLAIN = 0, MOST_SITES = 4096, MOST_BYTES = 1 << 18;
const real = process, [script, ...args] = real.argv.splice(2);
// Standard output is for the replies alone, though the real `console` can still be reached.
Object.defineProperty(real, "stdout", { value: new Writable({ write: (_chunk, _encoding, done) => done() }) });
let unread = Buffer.alloc(0), run;

/** Waits until the unread input satisfies `isEnough`. The host ends with its input. */
function readUntil(isEnough) {
  while (!isEnough()) {
    const chunk = Buffer.allocUnsafe(1 << 16), size = fs.readSync(0, chunk);
    if (!size) real.exit(0);
    unread = Buffer.concat([unread, chunk.subarray(0, size)]);
  }
}
function take(size) {
  readUntil(() => unread.length >= size);
  const taken = unread.subarray(0, size);
  unread = unread.subarray(size);
  return taken;
}
function number() {
  readUntil(() => unread.includes(32));
  return Number(take(unread.indexOf(32) + 1).toString("latin1"));
}
const content = () => take(number());
const text = () => content().toString();
const many = (read) => Array.from({ length: number() }, read);
const readInput = () => ({
  isTyped: number() > 0, stdin: content(), args: many(text), files: many(() => [text(), content()]), collect: many(text),
});
const readTrial = (inputs) => ({ input: inputs[number()], steps: number(), words: many(number), switches: many(() => [number(), number()]) });

/** One trial as it goes. */
class Run {
  output = []; size = 0; notes = ""; reads = []; taken = 0; turns = new Map(); timers = []; ending;

  constructor({ input, steps }) {
    Object.assign(this, { input, steps, argv: [real.argv[0], script, ...args, ...input.args] });
  }

  print(chunk) {
    if (this.ending !== undefined || this.size > MOST_BYTES) return;
    this.output.push(Buffer.from(chunk));
    this.size += this.output.at(-1).length;
  }

  end(ending) {
    this.ending ??= ending;
    this.timers.forEach(clearTimeout);
  }

  /** The program may catch this, but prints no more. */
  stop(ending) {
    this.end(ending);
    throw "stopped";
  }

  reply(ending) {
    const sized = (bytes) => [Buffer.from(`${bytes.length} `), bytes], numbers = (...all) => Buffer.from(`${all.join(" ")} `);
    const turns = () => Buffer.from([...this.turns].map((pair) => pair.join(" ")).join("\n"));
    const left = (name) => (fs.existsSync(name) ? [numbers(1), ...sized(fs.readFileSync(name))] : [numbers(0)]);
    return Buffer.concat([
      numbers(ending, this.taken), ...sized(ending === LOOP ? turns() : Buffer.concat(this.output)),
      ...sized(Buffer.from(this.notes)), numbers(this.reads.length, ...this.reads), ...this.input.collect.flatMap(left),
    ]);
  }
}

globalThis.kata_on = new Int32Array(MOST_SITES);
globalThis.kata_words = [];
require("./formula.cjs");
globalThis.kata_note = (note) => void (run.notes += run.notes.length < MOST_BYTES ? note : "");
globalThis.kata_turn = (loop) => {
  if (++run.taken > run.steps / 2) run.turns.set(loop, (run.turns.get(loop) ?? 0) + 1);
  if (run.taken > run.steps) run.stop(LOOP);
};

function crash(error) {
  if (!run.process.emit("uncaughtException", error)) run.end(CRASH);
}

/** Returns what puts the global variables back as they are now. */
function keepGlobals() {
  const all = Object.getOwnPropertyDescriptors(globalThis);
  const values = Object.entries(all).filter(([, { writable }]) => writable);
  return () => {
    for (const name of Object.keys(globalThis)) if (!(name in all)) delete globalThis[name];
    for (const [name, { value }] of values) if (globalThis[name] !== value) globalThis[name] = value;
  };
}

async function perform(trial, start) {
  const { files, collect } = trial.input;
  for (const [name, bytes] of files) {
    fs.mkdirSync(path.dirname(name), { recursive: true });
    fs.writeFileSync(name, bytes);
  }
  kata_on.fill(0);
  for (const [site, edit] of trial.switches) kata_on[site] = edit;
  const { globals, modules } = standIns((run = new Run(trial)));
  run.process = globals.process;
  Object.assign(globalThis, globals, { kata_words: trial.words });
  start(new Loader(modules)).catch((error) => setImmediate(crash, error));
  await new Promise((resolve) => setImmediate(() => real.once("beforeExit", resolve)));
  fs.writeFileSync(1, run.reply(run.ending ?? (Number(run.process.exitCode ?? 0) & 255)));
  for (const name of [...files.map(([name]) => name), ...collect]) fs.rmSync(name, { force: true });
}

function starter(mode, { stdin }) {
  return mode === PLAIN ? (loader) => loader.main(script) : require("./suite.cjs").starter(script, args, stdin.toString());
}

real.on("uncaughtException", (error) => {
  try {
    crash(error);
  } catch {
    run.end(CRASH);
  }
});
(async () => {
  let start, restoreGlobals;
  for (;;) {
    const mode = number(), inputs = many(readInput), trials = many(() => readTrial(inputs));
    start ??= starter(mode, inputs[0]);
    restoreGlobals ??= keepGlobals();
    for (const trial of trials) {
      await perform(trial, start);
      restoreGlobals();
    }
    fs.writeFileSync(1, real.env.KATA_END);
  }
})().catch(() => real.exit(1));
