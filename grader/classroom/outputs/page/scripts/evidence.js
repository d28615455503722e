// A finding, and an input with what was expected and what the program gave.

import { el, joined, prose, tag } from "dom";

export function findingView({ title, message, isGuess, file, cell, line, code }) {
  const place = joined([file, cell && `cell ${cell}`, `line ${line}`], ", ");
  return el("div.finding",
    el("p", title && el("b", prose(`${title}. `)), prose(message), isGuess && tag("a guess")),
    line && el("pre", place, `: ${code}`));
}

export function exampleView(example) {
  const { title, input, expected, actual, error, drawing, explanation, conversation } = example;
  const [expectedLine, actualLine] = example.lines ?? [];
  const isWrong = example.verdict === "wrong-answer";
  return el("div.example",
    el("div.boxes",
      box(title, input),
      drawing && box("Drawing", drawing),
      (expected || isWrong) && box("Expected", expected, expectedLine),
      (actual || isWrong) && box("The program gives", actual, actualLine)),
    explanation && el("p", prose(explanation)),
    conversation && box("The conversation", conversation),
    error && el("div.error", el("h4", "Error"), el("pre", error)));
}

/** A text that was cut before the differing line has lost that line's number. */
function box(label, text = "", differingLine = 0) {
  const lines = text.replace(/\n$/, "").split("\n");
  const marked = lines.length > 1 && !text.startsWith("…") ? differingLine : 0;
  const shown = lines.map((line, index) => (index + 1 === marked ? el("mark", line || " ") : line));
  const content = text ? shown.flatMap((line) => [line, "\n"]) : el("span.quiet", "(nothing)");
  return el("div", el("h4", label), el("pre", content));
}
