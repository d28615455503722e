// One student's work on one kata: the code, and how its mark comes about.

import { CodeView } from "code";
import { counted, el, number, prose, refill, table, tag } from "dom";
import { exampleView, findingView } from "evidence";

export class WorkView {
  constructor(page, student, kata, details) {
    const work = details.works[kata.id];
    Object.assign(this, { student, kata, work });
    this.sums = el("div");
    this.feedback = el("div.feedback");
    this.code = new CodeView(work, (comment) => page.besideComment(this, comment));
    this.tools = page.toolsFor(this);
    const { result } = work;
    const hasCode = Object.keys(work.source).length > 0;
    this.element = el("div.body.work",
      el("div.left", this.code.element, !hasCode && el("p.quiet", "There is no code to show.")),
      el("div.right",
        this.tools?.element,
        this.sums,
        result && [findingsView(result), pointsView(result, work), casesView(result)],
        el("details", el("summary", el("h3", "The feedback, as it is sent")), this.feedback)));
  }

  update(kata, details) {
    const work = details.works[kata.id];
    const { note } = kata.rows.get(this.student.id);
    Object.assign(this, { kata, work });
    refill(this.sums,
      el("h3", "The final mark"),
      el("dl.sums", work.sums.map(([what, amount]) => [el("dt", what), el("dd", amount)])),
      note && el("p", el("b", "For staff: "), prose(note)),
      work.comment && el("p.comment-text", el("b", "To the student: "), prose(work.comment)));
    // The one piece of markup. It was made from Markdown, with HTML and links switched off.
    this.feedback.innerHTML = details.feedback;
    this.code.update(work);
    this.tools?.update();
  }
}

function findingsView({ findings, compiler, example }) {
  return (findings.length > 0 || compiler || example) && [
    el("h3", "Findings"),
    findings.map(findingView),
    compiler && el("div.error", el("h4", "The compiler says"), el("pre", compiler)),
    example && exampleView(example),
  ];
}

const outOf = ([some, all]) => `${number(some)} of ${number(all)}`;

function pointsView({ groups, total, points, score }, { share, most }) {
  const named = groups.length > 1 ? groups : [];
  const rows = named.map(([name, passed, cases, ...earned]) =>
    [name || "Other cases", outOf([passed, cases]), outOf(earned)]);
  return [
    el("h3", "The program's points"),
    table(["Group", "Cases passed", "Points"], [...rows, ["All", outOf(total), outOf(points)]]),
    el("p.quiet", `${outOf(points)} points is ${score}%, rounded down to a tenth.`,
      share < 100 && ` The program counts for ${number(share)}% of the final mark, and the rubric for the rest.`,
      most && ` The final mark is out of ${most}.`),
  ];
}

function casesView({ lost, total: [passed, cases] }) {
  const unpaid = lost.filter(({ verdict }) => verdict === "passed");
  return lost.length > 0 && [
    el("h3", `${cases - passed} of ${counted(cases, "case")} failed`),
    lost.filter(({ verdict }) => verdict !== "passed").map(caseView),
    unpaid.length > 0 && el("p",
      "These pass, but lose points by a rule of the kata or as another case fails: ",
      unpaid.map(({ name, points }) => `${name} (${outOf(points)})`).join(", ")),
  ];
}

function caseView({ name, verdict, isHidden, points, failure }) {
  const why = verdict === "compile-error" ? "It was not run." : "Its details were not stored. The next regrade adds them.";
  return el("details.case",
    el("summary", name, isHidden && tag("hidden"), " ", el("span.quiet", `${verdict}, ${outOf(points)}`)),
    failure ? exampleView(failure) : el("p.quiet", why));
}
