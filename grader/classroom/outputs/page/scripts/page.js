// The class page. `kata mark` extends it: the methods that do nothing here are where it writes.

import { current, follow, go } from "address";
import { copiesView, pairView } from "copies";
import { counted, el, isTyping, prose } from "dom";
import { buildFilters, drawFilters, focusSearch } from "filters";
import { drawList, focusStudent } from "list";
import { filterKeys, select } from "selection";
import { StudentView } from "student";
import { summaryView } from "summary";

const dialog = document.querySelector("dialog");
const byId = (id) => document.getElementById(id);

export class Page {
  furtherStatuses = [];
  complain = reportError;

  start() {
    this.load(JSON.parse(document.querySelector("script.overview").textContent));
    dialog.oncancel = (event) => {
      event.preventDefault();
      go({ student: "", pair: "", work: "" });
    };
    addEventListener("keydown", (event) => this.onKey(event));
    follow(() => this.draw());
  }

  load(overview) {
    const katas = overview.katas.map((kata) => ({ ...kata, rows: new Map(Object.entries(kata.rows)) }));
    this.course = { ...overview, katas, byId: new Map(overview.students.map((s) => [s.id, s])) };
    this.drawn = null;
    const titles = katas.map((kata) => kata.title).join(", ");
    document.title = `Class results: ${titles}`;
    byId("about").textContent = `${counted(overview.students.length, "student")} · ${titles} · for staff only`;
    const checks = overview.toCheck.map((sentence) => el("li", prose(sentence)));
    byId("to-check").replaceChildren(checks.length ? el("section", el("h2", "To check"), el("ul", checks)) : "");
    buildFilters(this.course, this.furtherStatuses);
  }

  async details(student) {
    const blocks = document.querySelectorAll("script.details");
    return JSON.parse(blocks[this.course.students.indexOf(student)].textContent);
  }

  besideCause() {}
  besideComment() {}
  toolsFor() {}

  /** Settles once the open student is drawn. The class is not drawn again behind a student. */
  async draw() {
    const wanted = current();
    const student = this.course.byId.get(wanted.student);
    const pair = !student && pairView(this.course, wanted);
    if (!(student && this.student)) this.drawClass(wanted);
    if (student) {
      this.student ??= new StudentView(this, this.selection.students.map(({ id }) => id));
      this.lastOpen = student.id;
      show(this.student.element);
      await this.student.draw(student, wanted).catch(this.complain);
      return;
    }
    this.student = null;
    if (pair) show(pair);
    else if (dialog.open) {
      dialog.close();
      if (document.activeElement.closest("#katas, #copies") === null) focusStudent(this.course.byId.get(this.lastOpen));
    }
  }

  drawClass(wanted) {
    const state = JSON.stringify([...filterKeys(this.course), "sort", "order"].map((key) => wanted[key]));
    if (state === this.drawn) return;
    this.drawn = state;
    const selection = (this.selection = select(this.course, wanted));
    const compared = selection.katas.filter(({ kata }) => kata.copies);
    drawFilters(this.course, wanted, selection);
    byId("katas").replaceChildren(...selection.katas.map((each) => summaryView(this, each)));
    byId("copies").replaceChildren(...compared.map((each) => copiesView(this.course, each)));
    drawList(this.course, wanted, selection);
  }

  onKey(event) {
    const plainKey = !(isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) && event.key;
    const step = event.altKey ? { ArrowDown: 1, ArrowUp: -1 }[event.key] : { j: 1, k: -1 }[plainKey];
    if (this.student && step) this.student.step(step);
    else if (!dialog.open && plainKey === "/") focusSearch();
    else return;
    event.preventDefault();
  }
}

function show(view) {
  if (view.parentNode !== dialog) {
    dialog.querySelector(".view")?.remove();
    dialog.append(view);
  }
  if (!dialog.open) {
    dialog.showModal();
    dialog.focus();
  }
}
