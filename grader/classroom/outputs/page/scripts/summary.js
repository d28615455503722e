// How the selected students did in one kata.

import { go } from "address";
import { causesView } from "causes";
import { button, counted, el, joined, number } from "dom";
import { showList } from "filters";

const BANDS = 11;

export function summaryView(page, { kata, members }) {
  const rows = members.map(({ row }) => row);
  // Until all are final, the programs' scores say more than the few marks that are.
  const awaited = rows.filter((row) => row.isAwaited).length;
  const all = rows.map((row) => (awaited ? row.score : row.final));
  const marks = all.filter((mark) => mark !== null).sort((a, b) => a - b);
  const figures = [
    counted(marks.length, awaited ? "score" : "final mark"),
    marks.length && `mean ${number(marks.reduce((a, b) => a + b) / marks.length, 1)}`,
    marks.length && `median ${number(median(marks), 1)}`,
    awaited && `${awaited} not final`,
    ...statusCounts(kata, rows),
  ];
  return el("section.kata",
    el("div", el("h2", kata.title), el("p.quiet", joined(figures, " · ")), histogram(marks)),
    el("div", el("h3", "Why marks were lost"), causesView(page, kata, members)));
}

function median(sorted) {
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

function statusCounts(kata, rows) {
  return ["missing", "unusable", "not-graded", "excused", "resubmitted", "to mark"].map((status) => {
    const count = rows.filter((row) => row.statuses.includes(status)).length;
    return count && button(`${count} ${status}`, () => {
      go({ kata: kata.id, status });
      showList();
    });
  });
}

function histogram(marks) {
  const counts = Array(BANDS).fill(0);
  for (const mark of marks) counts[Math.min(Math.floor(mark / 10), BANDS - 1)] += 1;
  const most = Math.max(1, ...counts);
  return el("ol.scores", { ariaLabel: "Students by mark" }, counts.map((count, band) =>
    el("li", el("b", String(count || "")), el("i", { style: `height:${8 * count / most}rem` }), `${10 * band}`)));
}
