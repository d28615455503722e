// Goes through a trace, forwards and back. A step holds only what it changed.

import { element, say } from "./words.js";

/** The variables of the call that the last of these steps is in. */
function variablesAfter(steps) {
  const calls = [];
  const headers = new Map(); // A call begins with a step on its function's first line.
  for (const { file, line, depth, values, function: name } of steps) {
    const key = `${file} ${name}`;
    if (!headers.has(key)) headers.set(key, line);
    const isNew = calls[depth]?.key !== key || (name && headers.get(key) === line);
    if (isNew) calls[depth] = { key, variables: new Map() };
    calls.length = depth + 1;
    for (const pair of Object.entries(values)) calls[depth].variables.set(...pair);
  }
  return calls.at(-1).variables;
}

/** `root` holds the stepper of parts.jinja. `onStep` is given each step that is shown. */
export function startStepper(root, steps, onStep) {
  const part = (name) => root.querySelector(`[data-part=${name}]`);
  const slider = part("slider");

  function show() {
    const number = slider.valueAsNumber;
    const done = steps.slice(0, number);
    const step = done.at(-1);
    const count = say("step", { number, total: steps.length });
    part("count").textContent = slider.ariaValueText = count;
    part("place").textContent = step.place;
    part("code").textContent = step.code;
    part("remark").textContent = step.remark;
    const rows = [...variablesAfter(done)].map(([name, value]) => {
      const shown = Object.hasOwn(step.values, name) ? element("mark", {}, value) : value;
      return element("tr", {}, element("th", { scope: "row" }, name), element("td", {}, shown));
    });
    part("variables").replaceChildren(...rows);
    const earlier = done.slice(0, -1).map((each) => each.printed).join("");
    part("printed").replaceChildren(earlier, step.printed && element("mark", {}, step.printed));
    part("printed").scrollTop = part("printed").scrollHeight;
    onStep(step);
  }

  slider.oninput = show;
  for (const button of root.querySelectorAll("[data-move]")) {
    button.onclick = () => {
      slider.value = slider.valueAsNumber + Number(button.dataset.move);
      show();
    };
  }
  show();
  slider.focus({ preventScroll: true });
}
