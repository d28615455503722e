// The settings that the server wrote into the page, and its sentences. They always stay text.

export const settings = JSON.parse(document.getElementById("settings").textContent);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A sentence of sentences.py, with its placeholders filled in. */
export function say(key, values = {}) {
  return settings.sentences[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** A paragraph, with what is in backticks as code. */
export function prose(sentence, className = "") {
  const pieces = sentence.split(/`([^`\n]+)`/);
  const parts = pieces.map((piece, n) => (n % 2 ? element("code", {}, piece) : piece));
  return element("p", { className }, ...parts);
}
