// The probes of a traced program. explain/trace/events.py describes what they print.
/* global KATA_STEPS, KATA_BYTES -- The grader puts numbers in their place. */
const { writeSync } = require("fs"), { inspect, types } = require("util");
const EventEmitter = require("events");
const leave = process.reallyExit.bind(process);
// With these, showing a value calls no getter and no method of the student's.
const STYLE = {
  depth: 3, maxArrayLength: 30, maxStringLength: 200, breakLength: Infinity, compact: true,
  customInspect: false, getters: false,
};
let stepsLeft = KATA_STEPS, bytesLeft = KATA_BYTES, frames = 0, isShowing = false;

function written(value) {
  if (typeof value === "function" || types.isProxy(value) || types.isPromise(value)) return "?";
  if (value instanceof EventEmitter || types.isGeneratorObject(value)) return "?";
  const text = inspect(value, STYLE).slice(0, 600);
  return (types.isNativeError(value) ? text.split("\n")[0] : text).replace(/\s*\p{Cc}\s*/gu, " ");
}

function* values(getters) {
  for (const [key, get] of Object.entries(getters)) {
    try {
      const value = get();
      if (key !== "this") yield [key, written(value)];
      else if (typeof value === "object" && !types.isProxy(value))
        for (const [name, field] of Object.entries(Object.getOwnPropertyDescriptors(value)).slice(0, 30))
          if ("value" in field && /^[\w$]+$/.test(name)) yield [`this.${name}#`, written(field.value)];
    } catch {
      // It is not declared yet.
    }
  }
}

function send(letter, site, frame, getters) {
  if (isShowing) return;
  isShowing = true;
  let shown = "";
  try {
    for (const [key, text] of values(getters)) shown += `\x1f${key}\x1d${text}`;
  } finally {
    isShowing = false;
  }
  let event = Buffer.from(`\x1ekata ${letter} ${site} ${frame}${shown}\x1e`);
  const isOver = (stepsLeft -= letter !== "b") < 0 || (bytesLeft -= event.length) < 0;
  if (isOver) event = Buffer.from("\x1ekata x 0 0\x1e");
  for (let sent = 0; sent < event.length; ) {
    try {
      sent += writeSync(1, event, sent);
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
  if (isOver) leave(0);
}

process.kataTrace = {
  frame: () => ++frames,
  begin: (site, frame) => (send("b", site, frame, {}), site),
  end: (site, frame, getters, value) => (send("e", site, frame, getters), value),
  test: (site, frame, getters, value) => (send(value ? "t" : "f", site, frame, getters), value),
  result(site, frame, getters, value) {
    send("e", site, frame, value === undefined ? getters : { ...getters, return: () => value });
    return value;
  },
};
