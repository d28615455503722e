// Runs test code, once calls.cjs has loaded the student's file. That file's own timers and
// listeners are stopped first, so that the process ends when the test code's work does.
const timers = [], real = { setTimeout, setInterval };
const stdin = Object.getOwnPropertyDescriptor(process, "stdin");
let input;

for (const [name, start] of Object.entries(real)) {
  const watched = (...given) => (timers.push(start(...given)), timers.at(-1));
  globalThis[name] = Object.defineProperties(watched, Object.getOwnPropertyDescriptors(start));
}
Object.defineProperty(process, "stdin", { ...stdin, get: () => (input ??= stdin.get()) });

exports.settle = async () => {
  for (const event of ["data", "end", "readable", "close"]) input?.removeAllListeners(event);
  input?.pause();
  await new Promise(setImmediate);
  timers.forEach(clearTimeout);
  Object.assign(globalThis, real);
};

exports.run = async (name, exported, report) => {
  for (const [key, value] of Object.entries(exported ?? {})) globalThis[key] ??= value;
  process.removeAllListeners("uncaughtException");
  process.on("uncaughtException", (error) => (report(error), process.exit(1)));
  globalThis.kataFind(name)();
};
