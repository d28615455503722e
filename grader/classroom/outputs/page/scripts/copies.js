// Pairs of similar programs, in a list and side by side.

import { go } from "address";
import { button, counted, el, tag } from "dom";
import { markView } from "list";

const pairKey = (pair) => JSON.stringify(pair.authors);
const labelOf = (course, author) => course.byId.get(author)?.label ?? author;
const titleOf = (course, pair) => pair.authors.map((each) => labelOf(course, each)).join(" and ");

/** A pair is listed if either of its students is selected. */
export function copiesView(course, { kata, members }) {
  const { count, pairs } = kata.copies;
  const selected = new Set(members.map(({ student }) => student.id));
  const shown = pairs.filter(({ authors }) => authors.some((author) => selected.has(author)));
  const among = pairs.length < count ? `the ${pairs.length} most alike; similar.csv has all ` : "";
  const total = counted(count, "pair");
  return el("section.copies",
    el("h2", `Similar programs: ${kata.title}`),
    el("p", shown.length === count ? total : `${shown.length} of ${among}${total}`),
    el("p.quiet", "Each pair is a lead, never a verdict: short programs are often alike by chance. ",
      "The starter, and code that most of the class wrote, do not count."),
    el("ol.pairs", shown.map((pair) => el("li",
      el("b", `${pair.similarity}%`),
      button(titleOf(course, pair), () => go({ pair: pairKey(pair), work: kata.id })),
      pair.isIdentical && tag("identical")))));
}

/** Null if the address names no pair that there is. */
export function pairView(course, wanted) {
  const kata = course.katas.find(({ id }) => id === wanted.work);
  const pair = kata?.copies?.pairs.find((each) => pairKey(each) === wanted.pair);
  if (!pair) return null;
  const differing = pair.rows.filter(([, , differs]) => differs).length;
  const likeness = pair.isIdentical
    ? "The files are identical."
    : differing
      ? `${differing} of ${counted(pair.rows.length, "line")} ${differing > 1 ? "differ, and are" : "differs, and is"} marked.`
      : "The files differ only in their spaces.";
  return el("div.view",
    el("div.bar-top", el("h2", titleOf(course, pair)), button("Close", () => go({ pair: "", work: "" }))),
    el("div.body",
      el("p", el("b", likeness), ` ${pair.similarity}% of the shorter program's own code is in the `,
        "other too, whatever the names, comments and layout. A bar shows those lines. ",
        "This is a lead, never a verdict."),
      el("div.beside",
        pair.authors.map((author) => authorView(course, kata, author)),
        pair.rows.map(([left, right, differs]) => [lineView(left, differs), lineView(right, differs)]))));
}

function authorView(course, kata, author) {
  const row = kata.rows.get(author);
  if (!row) return el("h3", author, " ", el("span.status", "from an earlier term"));
  const open = () => go({ pair: "", student: author, work: kata.id });
  return el("h3", button(labelOf(course, author), open), " ", markView(row));
}

function lineView(line, differs) {
  if (!line) return el("div");
  const [file, number, text, isShared] = line;
  return el("div",
    number === 1 && el("h4", file),
    el(`div.line.${differs ? "marked" : ""}.${isShared ? "shared" : ""}`,
      el("span.number", String(number)), el("span", text)));
}
