// The causes of lost marks among the selected students, the commonest first.

import { go } from "address";
import { button, counted, el, joined, prose, tag } from "dom";
import { exampleView, findingView } from "evidence";
import { showList } from "filters";

const FIRST = 8;
const MOST_NAMES = 60;
const MOST_READ = 12; // Of a cause's students, in looking for its best example.
const opened = new Set(); // What stays open when the filters change.

export function causesView(page, kata, members) {
  const groups = new Map();
  for (const member of members) {
    for (const key of member.row.causes) (groups.get(key) ?? groups.set(key, []).get(key)).push(member);
  }
  const ranked = [...groups].sort(([, a], [, b]) => b.length - a.length);
  if (!ranked.length) return el("p.quiet", "None of these programs lost any.");
  const view = ([key, some]) => causeView(page, kata, key, some, ranked[0][1].length);
  const rest = ranked.slice(FIRST);
  const more = counted(rest.length, "rarer cause");
  return [
    ranked.slice(0, FIRST).map(view),
    rest.length > 0 && disclosure("details.rest", kata.id, more, () => rest.map(view)),
  ];
}

/** Its content is made when it is first opened. */
function disclosure(kind, key, summary, content) {
  const details = el(kind, el("summary", summary));
  const fill = () => details.children.length === 1 && details.append(el("div", content()));
  details.ontoggle = () => {
    opened[details.open ? "add" : "delete"](key);
    if (details.open) fill();
  };
  if (opened.has(key)) fill();
  return Object.assign(details, { open: opened.has(key) });
}

function causeView(page, kata, key, members, most) {
  const guesses = members.filter(({ row }) => row.guesses.includes(key)).length;
  const guess = guesses > 0 && tag(guesses < members.length ? `a guess for ${guesses}` : "a guess");
  const summary = [
    el("span", prose(kata.causes[key].title), guess),
    el("span.bar", el("i", { style: `width:${100 * members.length / most}%` })),
    el("b", String(members.length)),
  ];
  return disclosure("details.cause", `${kata.id} ${key}`, summary, () => {
    const example = el("div");
    bestExample(page, kata, key, members).then((view) => example.append(view), page.complain);
    return [names(kata, key, members), example, page.besideCause(kata, key, members)];
  });
}

function names(kata, key, members) {
  const links = members.slice(0, MOST_NAMES).map(({ student }) =>
    button(student.label, () => go({ student: student.id, work: kata.id })));
  const list = button("List them below", () => {
    go({ kata: kata.id, cause: key });
    showList();
  });
  const more = members.length > MOST_NAMES && `and ${members.length - MOST_NAMES} more`;
  return el("p.names", joined([...links, more], ", "), " · ", list);
}

/** That of a student who surely has this cause, and if possible no other, on the shortest input. */
async function bestExample(page, kata, key, members) {
  const doubt = ({ row }) => 2 * row.guesses.includes(key) + (row.causes.length > 1);
  const likeliest = [...members].sort((a, b) => doubt(a) - doubt(b)).slice(0, MOST_READ);
  const read = await Promise.all(likeliest.map(async (member) => {
    const { result } = (await page.details(member.student)).works[kata.id];
    return { ...member, result, ...result?.evidence[key] };
  }));
  const size = ({ example }) => example?.input?.length ?? 0;
  const [best] = read.filter(({ result }) => result).sort((a, b) =>
    !a.example - !b.example || doubt(a) - doubt(b) || size(a) - size(b));
  if (!best) return el("p.quiet", "No result is stored for these students.");
  const isMixed = !best.example && !best.isAlone;
  return el("div",
    el("h4", `For example, ${best.student.label}`),
    best.finding && findingView(best.finding),
    best.isAlone && best.result.compiler && el("pre", best.result.compiler),
    best.example && exampleView(best.example),
    isMixed && el("p.quiet", "No input was found on which this cause alone goes wrong."),
    kata.causes[key].kind === "alike" && newTrap(kata.causes[key].id.slice(-6), read));
}

function newTrap(id, programs) {
  const model = programs.find(({ result }) => result?.formFile);
  const start = model
    ? `Read ${model.result.formFile} by ${model.student.label}, and copy it`
    : "Make this mistake in a copy of solution.py, and save that";
  return [
    programs.length > 1 && el("p", "These programs give just the same wrong answers."),
    el("h4", "To make this a trap, add to traps.yaml"),
    el("pre.trap", [
      `  - id: mistake-${id}`,
      "    title: Name the mistake",
      "    hint: |",
      "      Say what goes wrong, then its usual cause.",
      "    forms:",
      `      - program: wrong/${id}.py`,
    ].join("\n")),
    el("p.quiet", start, prose(` as wrong/${id}.py in the kata. Then run \`check\`.`)),
  ];
}
