// The strips at the top, which say what has happened to the student's files.

import { element, prose, say } from "./words.js";

const shown = new Map();

export function dismiss(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/** It replaces any notice on the same topic. A `bad` one stays until its cause has gone. */
export function notice(topic, sentence, { tone = "", extras = [] } = {}) {
  const key = sentence + extras.map((extra) => extra.textContent).join();
  if (shown.get(topic)?.dataset.key === key) return;
  dismiss(topic);
  const strip = element("div", { className: `notice callout ${tone}` }, prose(sentence), ...extras);
  strip.dataset.key = key;
  if (tone !== "bad") strip.append(button(say("dismiss"), () => dismiss(topic), "quiet"));
  shown.set(topic, strip);
  document.getElementById("notices").prepend(strip);
}

export function button(label, onclick, className = "") {
  return element("button", { onclick, className }, label);
}
