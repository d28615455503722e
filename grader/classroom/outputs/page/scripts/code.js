// A student's files, with the findings' lines marked and staff's comments under theirs.

import { el, number, prose, refill, tag } from "dom";

/** A comment's points of 100, on the scale of the final mark. */
export function pointsText(points, most) {
  const size = most ? number(Math.abs(points) * most / 100) : `${number(Math.abs(points))}%`;
  return (points < 0 ? "−" : "+") + size;
}

export class CodeView {
  /** `actions(comment)` gives what may be done to a comment. */
  constructor(work, actions) {
    this.actions = actions;
    this.general = el("div");
    this.lines = []; // Each has its `file`, `line`, `row`, and a `slot` for comments.
    const findings = work.result?.findings ?? [];
    const files = Object.entries(work.source).map(([file, text]) => {
      const rows = text.trimEnd().split("\n").map((code, index) => {
        const line = index + 1;
        const isFound = findings.some((each) => each.file === file && each.line === line);
        const row = el(`div.line.${isFound ? "marked" : ""}`, el("span.number", `${line}`), el("span", code));
        const slot = el("div");
        this.lines.push({ file, line, row, slot });
        return [row, slot];
      });
      return [el("h4", file), el("div.code", rows)];
    });
    this.element = el("div.source", this.general, files);
  }

  /** A comment on other code stands apart with the line as it was, and never under today's. */
  update(work) {
    const isPlaced = (comment) => comment.line && comment.version === work.version;
    const views = (some) => some.map((comment) => this.commentView(comment, work));
    refill(this.general, views(work.comments.filter((comment) => !isPlaced(comment))));
    const placed = work.comments.filter(isPlaced);
    for (const { file, line, slot } of this.lines) {
      const own = placed.filter((comment) => comment.file === file && comment.line === line);
      if (own.length || slot.firstChild) refill(slot, views(own));
    }
  }

  commentView(comment, work) {
    const isOutdated = comment.version !== work.version;
    return el("div.comment",
      isOutdated && el("p", tag("on code that was handed in earlier")),
      isOutdated && comment.line > 0 && el("pre", `${comment.file}, line ${comment.line}: ${comment.code}`),
      el("p",
        comment.points !== 0 && el("b", `${pointsText(comment.points, work.most)} `),
        prose(comment.text),
        comment.is_private && tag("private")),
      this.actions(comment));
  }
}
