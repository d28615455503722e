// The bar of filters. It applies to everything below it.

import { current, go } from "address";
import { button, counted, el, prose } from "dom";
import { filterKeys, groupKey, statusesIn } from "selection";

const form = document.getElementById("filters");
const outcome = el("output", { ariaLive: "polite" });
const clear = button("Show all", null, { id: "clear" });
let typedIn = null; // Typing on in one box is one step for Back.

form.onsubmit = (event) => event.preventDefault();
form.oninput = ({ target }) => {
  const isSameStep = typedIn === target;
  typedIn = target.matches("input") ? target : null;
  go({ [target.name]: target.value, ...(target.name === "kata" && { cause: "" }) }, isSameStep);
};
form.addEventListener("focusout", () => (typedIn = null));
addEventListener("popstate", () => (typedIn = null));

export function buildFilters(course, furtherStatuses = []) {
  const focused = form.contains(document.activeElement) && document.activeElement.name;
  const same = (values) => [...new Set(values)].filter(Boolean).sort().map((each) => [each, each]);
  const limit = (label, name) => el("label", label, el("input", { name, type: "number", step: "any" }));
  const search = { name: "text", type: "search", placeholder: "Name, status or cause" };
  form.replaceChildren(...[
    el("label.wide", "Search", el("input", search)),
    course.katas.length > 1 && choice("Kata", "kata", course.katas.map((k) => [k.id, k.title])),
    ...course.groupings.map((heading) =>
      choice(heading, groupKey(heading), same(course.students.map(({ facts }) => facts[heading])))),
    choice("Status", "status", same([...statusesIn(course), ...furtherStatuses, current().status])),
    limit("Mark from", "least"),
    limit("to", "most"),
    el("p", outcome, " ", clear, " ", button("Go to the list", showList)),
  ].filter(Boolean));
  clear.onclick = () => {
    go(Object.fromEntries(filterKeys(course).map((key) => [key, ""])));
    focusSearch();
  };
  if (focused) form.elements[focused]?.focus();
}

export function drawFilters(course, wanted, selection) {
  for (const field of form.querySelectorAll("[name]")) {
    if (field.value !== (wanted[field.name] ?? "")) field.value = wanted[field.name] ?? "";
  }
  const cause = selection.katas.map(({ kata }) => kata.causes[wanted.cause]).find(Boolean);
  const count = `Showing ${selection.students.length.toLocaleString("en")} of`;
  const which = cause ? [", with: ", ...prose(cause.title)] : [];
  outcome.replaceChildren(`${count} ${counted(course.students.length, "student")}`, ...which);
  clear.hidden = !filterKeys(course).some((key) => wanted[key]);
}

export const focusSearch = () => form.elements.text.focus();

export function showList() {
  const heading = document.querySelector("#students h2");
  heading.focus({ preventScroll: true });
  heading.scrollIntoView();
}

function choice(label, name, options) {
  const all = [["", "any"], ...options].map(([value, text]) => new Option(text, value));
  return el("label", label, el("select", { name, ariaLabel: label }, all));
}
