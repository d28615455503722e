// Makes one call to a student's code. kinds/calls/protocol.py and steps.py describe the exchange.
const fs = require("fs");
const MOST_DEPTH = 150, MOST_DIGITS = 100000; // As in load/values.py.
const MOST_WATCHED = 5000; // Items in all, so that looking for a changed argument takes no real time.

// A function that is not exported can only be reached from inside its file. This goes on the
// file's first line, so that no line number changes.
function prepare(source) {
  const file = JSON.parse(fs.readFileSync("package.json", "utf8")).main ?? source;
  const text = fs.readFileSync(file, "utf8").replace(/^#!/, "//");
  const way = ";globalThis.kataFind = (kataName) => eval(kataName);";
  fs.writeFileSync(file, text.replace(/^(\s*["']use strict["'])?/, `$1${way}`));
}

function readExactly(size) {
  const bytes = Buffer.alloc(size);
  for (let done = 0; done < size; ) done += fs.readSync(0, bytes, done, size - done);
  return bytes.toString();
}

// Making process.stdout takes a third of a short case, so it is used only if the student has.
const stdout = Object.getOwnPropertyDescriptor(process, "stdout");
let stream;
Object.defineProperty(process, "stdout", { ...stdout, get: () => (stream ??= stdout.get()) });

function print(text, then = () => {}) {
  if (stream) return stream.write(text, then);
  fs.writeFileSync(1, text);
  then();
}

class Problem {
  constructor(what, names = [""]) {
    this.text = `${what} ${names[0]}`;
  }
}

const builtIn = new Set(Object.getOwnPropertyNames(globalThis));
const variables = new Map();
const constructed = new WeakSet();
const flags = new Set();
let words, exported, solution, asked = [], doubt = "", room = MOST_WATCHED;

// The runtime makes its own errors without calling these constructors.
function watchErrors() {
  for (const name of [...builtIn].filter((each) => each.endsWith("Error"))) {
    const real = globalThis[name];
    const make = (given, kind) => {
      const error = Reflect.construct(real, given, kind);
      constructed.add(error);
      return error;
    };
    real.prototype.constructor = globalThis[name] = new Proxy(real, {
      construct: (_, given, kind) => make(given, kind),
      apply: (_, self, given) => make(given, real),
    });
  }
}

function isDeliberate(error) {
  if (!require("util").types.isNativeError(error)) return true;
  return constructed.has(error) || error.code === "ERR_ASSERTION";
}

function topLevel(name) {
  let found;
  try {
    found = globalThis.kataFind(name);
  } catch {
    // It is not declared at the top level, but may be exported.
  }
  if (builtIn.has(name) && found === globalThis[name]) found = undefined;
  const places = [found, exported?.[name], exported?.default?.[name]];
  const inherited = (each) => each === Function.prototype[name];
  return places.find((each) => typeof each === "function" && !inherited(each));
}

// Practice sites have each function written as a method of `class Solution`.
function ofSolution(name) {
  const owner = topLevel("Solution");
  if (!owner || name in Function.prototype) return undefined;
  if (typeof owner[name] === "function") return owner[name].bind(owner);
  const method = owner.prototype?.[name];
  return typeof method === "function" ? method.bind((solution ??= new owner())) : undefined;
}

function named(names) {
  for (const way of [topLevel, ofSolution]) for (const name of names) if (way(name)) return way(name);
}

// It has no name, so it stands for the one that the kata asks for and nothing else has.
function defaultExport(names) {
  const found = [exported, exported?.default, exported?.default?.default]
    .find((each) => typeof each === "function");
  const lacking = asked.filter((each) => !named(each));
  const isTaken = asked.some((each) => named(each) === found) || found?.name === "main";
  return lacking.length === 1 && lacking[0].includes(names[0]) && !isTaken ? found : undefined;
}

function find(names) {
  const found = named(names) ?? defaultExport(names);
  if (!found) throw new Problem("missing", names);
  return found;
}

// All that is in the arguments, until there is no room. It runs none of the student's code.
function contents(given) {
  const found = [];
  for (const pending = [given]; pending.length && room > 0; ) {
    const value = pending.pop();
    found.push(value);
    room--;
    if (typeof value !== "object" || value === null) continue;
    const isKeyed = value instanceof Set || value instanceof Map;
    if ((isKeyed ? value.size : Array.isArray(value) ? value.length : 0) > room) room = 0;
    else if (isKeyed) pending.push(...value.keys(), ...value.values());
    else if (Array.isArray(value) || isPlain(value)) {
      const parts = Object.values(Object.getOwnPropertyDescriptors(value));
      if (parts.length < room) pending.push(...parts.map((part) => part.value));
      else room = 0;
    }
  }
  return found;
}

function invoke(names, target, given, call) {
  // Any number of arguments is legal, so this is only told if the case fails.
  const head = String(target).split(/\)|=>/)[0];
  const fixed = !/^class\b|=|\.\.\./.test(head) && !target.name.startsWith?.("bound ");
  if (target.length > given.length || (fixed && target.length < given.length)) {
    doubt ||= new Problem("arguments", names).text;
  }
  const before = contents(given);
  try {
    return call();
  } finally {
    const after = contents(given);
    const differs = after.length !== before.length || after.some((each, n) => !Object.is(each, before[n]));
    if (room > 0 && differs) flags.add("changed");
  }
}

function isGetter(object, name) {
  if (object === null) return false;
  const property = Object.getOwnPropertyDescriptor(object, name);
  return property ? Boolean(property.get) : isGetter(Object.getPrototypeOf(object), name);
}

function member(code, names, count) {
  const object = evaluate(), given = several(count);
  const known = names.filter((name) => name in Object(object));
  const method = known.find((name) => typeof object[name] === "function");
  if (method) return invoke(names, object[method], given, () => object[method](...given));
  const property = known.find((name) => code === "A" || (!count && isGetter(object, name)));
  if (!property) throw new Problem("missing", names);
  return object[property];
}

const next = () => words.pop();
const several = (count) => Array.from({ length: count }, evaluate);

function evaluate() {
  const code = next();
  switch (code) {
    case ".": return flags.delete("early"), evaluate();
    case "N": return null;
    case "T": return true;
    case "F": return false;
    case "D": return Number(next());
    case "S": return Buffer.from(next().slice(1), "hex").toString();
    case "L": return several(next());
    case "E": return new Set(several(next()));
    case "V": return variables.get(next());
    case "=": return void variables.set(next(), evaluate());
    case "I": {
      const digits = next();
      return Number.isSafeInteger(Number(digits)) ? Number(digits) : BigInt(digits);
    }
    case "M": {
      const pairs = Array.from({ length: next() }, () => several(2));
      const named = pairs.every(([key]) => typeof key === "string");
      return named ? Object.fromEntries(pairs) : new Map(pairs);
    }
  }
  const names = next().split(","), count = Number(next());
  if (code === "O" || code === "A") return member(code, names, count);
  const target = find(names), given = several(count);
  const call = () => (code === "K" ? new target(...given) : target(...given));
  return invoke(names, target, given, call);
}

const isPlain = (value) => [Object.prototype, null].includes(Object.getPrototypeOf(value));

function written(value, depth = 0) {
  const list = (items) => Array.from(items, (item) => written(item, depth + 1)).join(", ");
  if (value === null || value === undefined) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint" && String(value).length > MOST_DIGITS) throw new Problem("digits");
  if (typeof value === "bigint") return String(value);
  // Above this, the last digits of a number's usual text are not its own.
  if (Number.isFinite(value)) return Math.abs(value) > 2 ** 53 ? value.toExponential() : String(value);
  if (typeof value === "number") return `float('${value > 0 ? "inf" : value ? "-inf" : "nan"}')`;
  if (depth >= MOST_DEPTH) throw new Problem("depth");
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${list(value)}]`;
  if (value instanceof Set) return value.size ? `{${list(value)}}` : "set()";
  const plain = isPlain(value);
  if (!plain && !(value instanceof Map)) return `<${value.constructor?.name} object>`;
  const pairs = plain ? Object.entries(value) : [...value];
  return `{${pairs.map(([key, each]) => `${list([key])}: ${list([each])}`).join(", ")}}`;
}

function report(error) {
  const lines = String(error?.stack ?? `Uncaught ${String(error)}`).split("\n");
  const ours = /^ +at (.*(\.(calls|code)\.cjs|\bnode:)|.*\(<anonymous>\)$)|^- .*\.calls\.cjs/;
  console.error(lines.filter((line) => !ours.test(line)).join("\n"));
}

function classesOf(error) {
  const names = [];
  for (let each = Object(error); (each = Object.getPrototypeOf(each)); ) {
    names.push(each.constructor.name);
  }
  return names.join(" ");
}

// Whether the file ran to its end.
async function load(path) {
  const file = require.resolve(path), exit = process.exit, stop = Symbol();
  const { type } = JSON.parse(fs.readFileSync(`${__dirname}/package.json`, "utf8"));
  process.exit = () => { throw stop; };
  process.on("uncaughtException", () => {}); // As from a callback of the code outside functions.
  try {
    if (file.endsWith(".mjs") || (type === "module" && !file.endsWith(".cjs"))) {
      const stuck = new Promise((_, reject) => process.once("beforeExit", () => reject(stop)));
      exported = await Promise.race([import(require("url").pathToFileURL(file)), stuck]);
    } else {
      exported = require(file);
    }
    return true;
  } catch (error) {
    if (error !== stop) report(error);
    return false;
  } finally {
    process.removeAllListeners("exit");
    process.exit = exit;
  }
}

// The fields of the reply that follow what the call printed.
function perform(steps, onError = () => {}) {
  let answer = "", exception = "";
  [doubt, solution] = [""];
  flags.clear();
  flags.add("early");
  try {
    let value;
    for (words = [...steps].reverse(); words.length; ) value = evaluate();
    answer = written(value);
  } catch (error) {
    if (error instanceof Problem) {
      doubt = error.text;
    } else {
      onError(error);
      if (isDeliberate(error)) flags.add("deliberate");
      exception = `${classesOf(error) || "Object"}\n${typeof error === "string" ? error : error?.message ?? ""}`;
    }
  }
  return [answer, doubt, [...flags].join(" "), exception];
}

async function main(path) {
  const request = readExactly(Number(readExactly(10)));
  const [mark, mode, skipped, names, ...steps] = request.trim().split(" ");
  const announce = (id) => print(`${mark.slice(1)}${id};`);
  asked = names.split(";").map((each) => each.split(","));
  globalThis.kataBegin = (id) => !skipped.split(",").includes(id) && (announce(id), true);
  globalThis.kataEnd = (value) => (announce(""), value);
  const testCode = steps[0].startsWith("kata_case_") && require("./.code.cjs"); // See kinds/code/.
  if (!testCode) watchErrors();
  if (!(await load(path)) && mode !== "anyway") return print("", () => process.exit(1));
  if (testCode) await testCode.settle();
  print(mark);
  if (testCode) return testCode.run(steps[0], exported, report);
  const fields = perform(steps, (error) => {
    report(error);
    if (/Maximum call stack/.test(error?.message)) process.exit(1);
  });
  print(["", ...fields, ""].join(mark), () => process.exit(0));
}

if (process.argv[2] === "--prepare") prepare(process.argv[3]);
else main(process.argv[2]);
