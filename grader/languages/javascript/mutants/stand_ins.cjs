// What a trial is given in place of the process, its streams and its timers.
const fs = require("fs"), util = require("util"), EventEmitter = require("events");
const { Readable, Writable } = require("stream");
const real = { process, console, setTimeout, setInterval };
const isStdin = (file) => file === 0 || file === "/dev/stdin";

/** Gives up to so many bytes of the input. Typed input comes a line at a time. */
function reader(run) {
  const { stdin, isTyped } = run.input;
  let position = 0, lineEnd = isTyped ? 0 : stdin.length, hasEnded = !isTyped;
  return (most = Infinity) => {
    if (position === lineEnd && !hasEnded) {
      run.reads.push(run.size);
      hasEnded = position === stdin.length;
      lineEnd = stdin.indexOf(10, position) + 1 || stdin.length;
    }
    return stdin.subarray(position, (position = Math.min(lineEnd, position + most)));
  };
}

function fileSystem(run, take) {
  const printing = (write) => (file, data, ...rest) => {
    if (file !== 1 && file !== 2 && file !== "/dev/stdout") return write(file, data, ...rest);
    if (file !== 2) run.print(typeof rest[0] === "number" ? data.subarray(rest[0]) : data);
    return Buffer.byteLength(data) - (typeof rest[0] === "number" ? rest[0] : 0);
  };
  return {
    ...fs,
    writeSync: printing(fs.writeSync),
    writeFileSync: printing(fs.writeFileSync),
    openSync: (file, ...rest) => (isStdin(file) ? 0 : fs.openSync(file, ...rest)),
    closeSync: (file) => file > 2 && fs.closeSync(file),
    readSync(file, into, ...rest) {
      if (!isStdin(file)) return fs.readSync(file, into, ...rest);
      const [offset = 0, size = into.length - offset] = rest;
      return take(size).copy(into, offset);
    },
    readFileSync(file, how) {
      if (!isStdin(file)) return fs.readFileSync(file, how);
      const parts = [];
      do parts.push(take());
      while (parts.at(-1).length);
      const encoding = how?.encoding ?? how;
      return encoding ? Buffer.concat(parts).toString(encoding) : Buffer.concat(parts);
    },
  };
}

function ownProcess(run, take) {
  const once = (make, made) => ({ get: () => (made ??= make()), configurable: true });
  const writable = (fd, write) => Object.assign(new Writable({ write: (chunk, _, done) => (write(chunk), done()) }), { fd });
  function read() {
    setImmediate(() => {
      const chunk = take();
      this.push(chunk.length ? chunk : null);
    });
  }
  const plain = (value) => ({ value, writable: true, configurable: true });
  const own = Object.create(real.process, {
    stdin: once(() => Object.assign(new Readable({ read, highWaterMark: 0 }), { fd: 0 })),
    stdout: once(() => writable(1, (chunk) => run.print(chunk))),
    stderr: once(() => writable(2, () => {})),
    argv: plain(run.argv),
    exitCode: plain(undefined),
    exit: plain((status) => run.stop(Number(status ?? own.exitCode ?? 0) & 255)),
  });
  EventEmitter.call(own);
  return own;
}

exports.standIns = (run) => {
  const take = reader(run), own = ownProcess(run, take);
  const log = (...values) => run.print(`${util.format(...values)}\n`);
  const noted = (start) => (...given) => (run.timers.push(start(...given)), run.timers.at(-1));
  let files;
  return {
    globals: {
      process: own,
      console: { ...real.console, log, info: log, debug: log, error() {}, warn() {} },
      setTimeout: noted(real.setTimeout),
      setInterval: noted(real.setInterval),
    },
    modules: { process: () => own, fs: () => (files ??= fileSystem(run, take)) },
  };
};
