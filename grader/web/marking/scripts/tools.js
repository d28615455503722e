// What marking adds to one student's work: the form, comments on lines, and their keys.

import { lineComposer, savedComments } from "comments";
import { button, el, isTyping, joined, prose, refill } from "dom";
import { fieldOf } from "fields";

const KEYS = [["J", "next"], ["K", "previous"], ["R", "rubric"], ["C", "code"], ["Enter", "go on, or comment on the line"]];
let wasInForm = false; // Whether the last student was left from the form, which the next then starts in.

export class Tools {
  constructor(page, view) {
    Object.assign(this, { page, view });
    const { student, kata } = view;
    const field = (name, label, isText) => fieldOf(page, student, kata.id, name, label, isText);
    this.rubric = kata.rubric.map(([part, most]) => field(part, `${part}, of ${most}`));
    this.score = field("score", "Override, in %");
    const exceptions = [this.score, field("add", "Add, of 100"), field("extension", "Extension")];
    const texts = [field("comment", "Comment to the student", true), field("private", "Private note", true)];
    this.fields = [...this.rubric, ...exceptions, ...texts];
    this.excused = el("input", { type: "checkbox", onchange: () => this.excuse() });
    this.done = el("input", { type: "checkbox", onchange: () => this.setDone() });
    this.remarks = el("div");
    this.saved = el("div");
    const row = (...parts) => el("div.marks", parts.flat().map((each) => each.element ?? each));
    this.element = el("div.tools",
      el("h3", "Marking"),
      row(this.rubric, el("label.tick", this.done, "Marked")),
      row(exceptions, el("label.tick", this.excused, "Excused")),
      row(texts),
      this.fields.map(({ problem }) => problem),
      this.remarks,
      el("p.quiet", joined(KEYS.map(([key, what]) => [el("kbd", key), ` ${what}`]), " · ")),
      this.saved);
    this.offerLines();
  }

  offerLines() {
    const { lines, element } = this.view.code;
    const composer = (place) => lineComposer(this.page, this.view, place);
    for (const place of lines) {
      Object.assign(place.row, { tabIndex: place === lines[0] ? 0 : -1, title: "Comment on this line" });
      place.row.onclick = () => getSelection().isCollapsed && composer(place).open();
      lineComposer(this.page, this.view, place, true)?.place();
    }
    const opener = button("Comment on the whole work", () => composer({ row: opener, slot: holder }).open());
    const holder = el("p.actions", opener);
    element.append(holder);
    lineComposer(this.page, this.view, { row: opener, slot: holder }, true)?.place();
  }

  update() {
    const { work, kata } = this.view;
    for (const field of this.fields) field.update(work);
    this.excused.checked = (this.score.text || work.adjusted.score?.[0])?.toUpperCase() === "EX";
    this.excused.disabled = this.score.box.readOnly;
    this.done.checked = Boolean(work.marked) && work.marked === work.version;
    this.done.disabled = !work.version;
    const places = new Set(this.fields.filter(({ box }) => box.readOnly).map(({ name }) => work.adjusted[name][1]));
    refill(this.remarks,
      work.marked && work.marked !== work.version && el("p.problem", "This student has handed in other code since you marked it."),
      places.size > 0 && el("p.quiet", prose(`The values in grey are from ${[...places].join(" and ")}. Change them there, and run \`class\`.`)));
    savedComments(this.page, kata.id, this.saved);
  }

  arrive() {
    if (wasInForm) this.focusForm();
    wasInForm = false;
  }

  focusForm() {
    const box = this.rubric.map((field) => field.box).find(({ readOnly }) => !readOnly);
    (box ?? this.done).focus();
    box?.select();
  }

  excuse() {
    this.score.box.value = this.excused.checked ? "EX" : "";
    this.score.save();
  }

  setDone() {
    const { student, kata, work } = this.view;
    const asked = { student: student.id, version: work.version, is_done: this.done.checked };
    return this.page.edit(kata.id, "set_done", () => asked).catch(this.page.complain);
  }

  /** Enter saves a box. In the rubric it goes on to the next box, and from the last to the next student. */
  async enter(target) {
    const field = this.fields.find(({ box }) => box === target);
    if (!field) this.done.checked = true;
    const saving = field ? field.save() : this.setDone();
    if (field && !this.rubric.includes(field)) return;
    // The box is left at once, or a quick typist's next digit would be added to this mark.
    const next = field && this.rubric.slice(this.rubric.indexOf(field) + 1).find(({ box }) => !box.readOnly);
    const dialog = target.closest("dialog");
    (next?.box ?? dialog).focus();
    if (next) return next.box.select();
    await Promise.all([saving, ...this.rubric.map((each) => each.saving)]);
    if (document.activeElement !== dialog || this.page.student?.work !== this.view) return;
    const failed = this.rubric.find(({ failure }) => failure);
    if (failed) failed.box.focus();
    else wasInForm = this.page.student.step(1);
  }

  /** Whether it has dealt with the key. */
  onKey(event) {
    const { key, target } = event;
    const isInForm = this.element.contains(target) && target.matches("input, textarea");
    if (event.altKey && key.startsWith("Arrow") && isInForm) {
      wasInForm = true;
      target.blur(); // Which saves it.
    }
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return false;
    const rows = this.view.code.lines.map(({ row }) => row);
    const line = rows.indexOf(target);
    const isBox = target === this.done || this.fields.some(({ box, isText }) => box === target && !isText);
    const found = rows.find((row) => row.classList.contains("marked"));
    const actions = isTyping(event) ? { Escape: () => target.closest("dialog").focus() } : {
      r: () => this.focusForm(),
      c: () => (found ?? rows[0])?.focus(),
      ...(line >= 0 && {
        ArrowDown: () => rows[line + 1]?.focus(),
        ArrowUp: () => rows[line - 1]?.focus(),
        Enter: () => target.click(),
      }),
    };
    if (isBox) actions.Enter = () => this.enter(target);
    if (event.defaultPrevented || !Object.hasOwn(actions, key)) return event.defaultPrevented;
    actions[key]();
    event.preventDefault();
    return true;
  }
}
