// Making elements. Strings become text nodes, so nothing that a student wrote is read as markup.

/** `tag` may end in classes, as in "p.quiet". A plain object among the rest sets properties. */
export function el(tag, ...rest) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  if (classes.length) element.classList.add(...classes.filter(Boolean));
  for (const each of rest.flat(Infinity)) {
    if (each instanceof Node || typeof each === "string") element.append(each);
    else if (each) Object.assign(element, each);
  }
  return element;
}

export const button = (text, onclick, properties) =>
  el("button", { type: "button", onclick }, text, properties);

export const tag = (text) => [" ", el("em.tag", text)];

/** A sentence in which `backticks` mark code. */
export function prose(text) {
  return text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? el("code", piece) : piece));
}

export const number = (value, digits = 2) => String(Number(value.toFixed(digits)));

export const counted = (count, thing) => `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;

export const joined = (parts, joint) =>
  parts.filter(Boolean).flatMap((part, index) => (index ? [joint, part] : [part]));

export function table(headings, rows) {
  const row = (cell, cells) => el("tr", cells.map((each) => el(cell, each)));
  return el("table.figures", el("thead", row("th", headings)), el("tbody", rows.map((r) => row("td", r))));
}

/** Leaves the holder alone if nothing would look different, so that no click or focus is lost. */
export function refill(holder, ...content) {
  const next = el("div", content);
  const isSame = (node, index) => node.isEqualNode(holder.childNodes[index]);
  if (next.childNodes.length !== holder.childNodes.length || ![...next.childNodes].every(isSame)) {
    holder.replaceChildren(...next.childNodes);
  }
}

export const isTyping = ({ target }) => target.matches("input:not([type=checkbox]), textarea, select");
