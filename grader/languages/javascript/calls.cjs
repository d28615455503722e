// Makes one call to a student's code. judge/calls.py and load/steps.py describe the exchange.
const fs = require("fs");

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
  constructor(what, names) {
    this.text = `${what} ${names[0]}`;
  }
}

const builtIn = new Set(Object.getOwnPropertyNames(globalThis));
const variables = new Map();
let words, exported, loadingError, doubt = "", changed = false;

function find(names) {
  for (const name of names) {
    let found;
    try {
      found = globalThis.kataFind(name);
    } catch {}
    if (builtIn.has(name) && found === globalThis[name]) found = undefined;
    found ??= exported?.[name];
    if (typeof found === "function" && found !== Object.prototype[name]) return found;
  }
  throw new Problem("missing", names);
}

function invoke(names, target, given, call) {
  // Any number of arguments is legal, so this is only told if the case fails.
  const head = String(target).split(/\)|=>/)[0];
  const fixed = !/^class\b|=|\.\.\./.test(head);
  if (target.length > given.length || (fixed && target.length < given.length)) {
    doubt ||= new Problem("arguments", names).text;
  }
  const before = written(given);
  try {
    return call();
  } finally {
    changed ||= written(given) !== before;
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

function written(value, depth = 0) {
  const list = (items) => Array.from(items, (item) => written(item, depth + 1)).join(", ");
  if (value === null || value === undefined) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint" || Number.isFinite(value)) return String(value);
  if (typeof value === "number") return `float('${value > 0 ? "inf" : value ? "-inf" : "nan"}')`;
  if (depth > 50) return "<nested too deeply>";
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${list(value)}]`;
  if (value instanceof Set) return value.size ? `{${list(value)}}` : "set()";
  const plain = [Object.prototype, null].includes(Object.getPrototypeOf(value));
  if (!plain && !(value instanceof Map)) return `<${value.constructor?.name} object>`;
  const pairs = plain ? Object.entries(value) : [...value];
  return `{${pairs.map(([key, each]) => `${list([key])}: ${list([each])}`).join(", ")}}`;
}

function report(error) {
  const lines = String(error?.stack ?? `Uncaught ${String(error)}`).split("\n");
  const ours = /^ +at (.*(\.calls\.cjs|\bnode:)|.*\(<anonymous>\)$)|^- .*\.calls\.cjs/;
  console.error(lines.filter((line) => !ours.test(line)).join("\n"));
}

function classesOf(error) {
  const names = [];
  for (let each = Object(error); (each = Object.getPrototypeOf(each)); ) {
    names.push(each.constructor.name);
  }
  return names.join(" ");
}

async function load(path) {
  const file = require.resolve(path), exit = process.exit, stop = Symbol();
  const { type } = JSON.parse(fs.readFileSync(`${__dirname}/package.json`, "utf8"));
  process.exit = () => { throw stop; };
  try {
    if (file.endsWith(".mjs") || (type === "module" && !file.endsWith(".cjs"))) {
      const stuck = new Promise((resolve) => process.once("beforeExit", resolve));
      exported = await Promise.race([import(require("url").pathToFileURL(file)), stuck]);
    } else {
      exported = require(file);
    }
  } catch (error) {
    if (error !== stop) loadingError = error;
  }
  process.exit = exit;
}

function perform(steps) {
  let value;
  for (words = [...steps].reverse(); words.length; ) value = evaluate();
  return written(value);
}

async function main(path) {
  const [mark, ...rest] = readExactly(Number(readExactly(10))).trim().split(" ");
  await load(path);
  print(mark);
  let answer = "";
  try {
    answer = perform(rest);
  } catch (error) {
    if (loadingError && (error instanceof Problem || error instanceof ReferenceError)) {
      report(loadingError);
    }
    if (error instanceof Problem) {
      doubt = error.text;
    } else {
      report(error);
      if (/Maximum call stack/.test(error?.message)) process.exit(1);
      answer = `raises ${classesOf(error)}`;
    }
  }
  const reply = ["", answer, doubt, changed ? "changed" : "", ""].join(mark);
  print(reply, () => process.exit(0));
}

if (require.main !== module) module.exports = { perform, classesOf }; // For mutants.cjs.
else if (process.argv[2] === "--prepare") prepare(process.argv[3]);
else main(process.argv[2]);
