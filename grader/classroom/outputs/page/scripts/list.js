// The table of the selected students.

import { go } from "address";
import { button, el, number, prose, tag } from "dom";
import { groupKey, shownMark } from "selection";

const list = document.querySelector("#students table");
const made = new WeakMap(); // Each student's row, with the records that it was made from.

export function drawList(course, wanted, selection) {
  const katas = selection.katas.map(({ kata }) => kata);
  const headings = [
    ["Student", "student"],
    ...katas.map((kata) => [kata.title, `mark ${kata.id}`]),
    ...course.groupings.map((heading) => [heading, groupKey(heading)]),
    ["Causes and notes", "causes"],
  ];
  const focused = [...list.tHead.querySelectorAll("button")].indexOf(document.activeElement);
  list.style.setProperty("--columns", headings.length - 2);
  list.tHead.replaceChildren(el("tr", headings.map((each) => headingView(...each, wanted))));
  list.tHead.querySelectorAll("button")[focused]?.focus();
  list.tBodies[0].replaceChildren(...selection.students.map((each) => rowOf(course, katas, each)));
}

export const focusStudent = (student) => made.get(student)?.view.querySelector("button").focus();

function headingView(text, sort, wanted) {
  const isUp = wanted.sort === sort && wanted.order !== "down";
  const ariaSort = wanted.sort === sort ? (isUp ? "ascending" : "descending") : null;
  return el("th", { ariaSort }, button(text, () => go({ sort, order: isUp ? "down" : "" })));
}

function rowOf(course, katas, student) {
  const rows = katas.map((kata) => kata.rows.get(student.id));
  const old = made.get(student);
  if (old?.rows.length === rows.length && old.rows.every((row, n) => row === rows[n])) return old.view;
  const open = (work) => () => go({ student: student.id, work });
  const view = el("tr",
    el("td", button(student.name || student.id, open("")), " ", student.name && el("span.quiet", student.id)),
    rows.map((row, n) => el("td", row && [el("span.kata-name", katas[n].title), markView(row)])),
    course.groupings.map((heading) => el("td", student.facts[heading] ?? "")),
    el("td.why", rows.map((row, n) => row && whyView(katas[n], row, katas.length > 1))));
  made.set(student, { rows, view });
  return view;
}

export function markView(row) {
  const [status, ...flags] = row.statuses;
  const mark = shownMark(row);
  const text = flags.includes("excused") ? "EX" : mark === null ? "–" : number(mark);
  const isUnsaid = row.isAwaited && !flags.includes("to mark");
  const words = [status, ...flags.filter((flag) => flag !== "excused"), ...(isUnsaid ? ["not final"] : [])];
  return [el("b", text), " ", el(`span.status.${status}`, words.join(", "))];
}

function whyView(kata, row, namesKata) {
  const prefix = () => namesKata && el("span.quiet", `${kata.title}: `);
  return [
    row.causes.map((key) =>
      el("p", prefix(), prose(kata.causes[key].title), row.guesses.includes(key) && tag("a guess"))),
    row.note && el("p.quiet", prefix(), prose(row.note)),
  ];
}
