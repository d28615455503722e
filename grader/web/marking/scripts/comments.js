// Writing a comment, using it again, and changing it everywhere at once.

import { pointsText } from "code";
import { button, counted, el, prose, refill, tag } from "dom";

const MOST_OFFERED = 30;
const composers = new Map(); // They outlive the views, so that no redrawing loses a draft.

export const hasDrafts = () => [...composers.values()].some((each) => each.isDraft);

class Composer {
  /** `options` may be replaced. It has `anchor`, `opener`, `label` and `send(comment)`. */
  constructor(page, kataId, key, old = null) {
    Object.assign(this, { page, kataId, key, old });
    this.text = el("textarea", { name: "text", value: old?.text ?? "", oninput: () => this.offer() });
    this.points = el("input", { name: "points", value: old?.points || "", placeholder: "such as -2" });
    this.isPrivate = el("input", { type: "checkbox", checked: old?.is_private ?? false });
    this.submit = el("button", { type: "submit" });
    this.offers = el("ol.saved", { ariaLabel: "Comments to use again" });
    this.problem = el("p.problem", { role: "alert" });
    this.element = el("form.composer",
      el("label", "Comment", this.text),
      this.offers,
      el("div.actions",
        el("label", "Points of 100", this.points),
        el("label.tick", this.isPrivate, "Private"),
        this.submit,
        button("Cancel", () => this.close())),
      this.problem);
    this.element.onsubmit = (event) => {
      event.preventDefault();
      this.send({ text: this.text.value, points: this.points.value, is_private: this.isPrivate.checked });
    };
    this.element.onkeydown = (event) => this.onKey(event);
  }

  get isDraft() {
    return this.text.value.trim() !== (this.old?.text ?? "");
  }

  place() {
    this.submit.textContent = this.options.label;
    this.options.anchor.after(this.element);
    this.offer();
  }

  open() {
    this.place();
    this.text.focus();
  }

  close() {
    const hadFocus = this.element.contains(document.activeElement);
    this.element.remove();
    composers.delete(this.key);
    if (hadFocus) (this.options.opener.isConnected ? this.options.opener : document.querySelector("dialog[open]"))?.focus();
  }

  /** The saved comments that have every word typed so far, the most used first. */
  offer() {
    const words = this.text.value.toLowerCase().split(/\s+/);
    const saved = this.old ? [] : this.page.kata(this.kataId).comments;
    const fitting = saved.filter(({ text }) => words.every((word) => text.toLowerCase().includes(word)));
    const shown = fitting.sort((a, b) => b.uses - a.uses).slice(0, MOST_OFFERED);
    this.offers.replaceChildren(...shown.map((each) => el("li", button(described(each), () => this.send(each)))));
  }

  async send(comment) {
    try {
      await this.options.send(comment);
      this.close();
    } catch (error) {
      refill(this.problem, prose(error.message));
      if (this.old) this.old = this.page.kata(this.kataId).comments.find(({ id }) => id === this.old.id) ?? this.old;
    }
  }

  onKey(event) {
    if (event.isComposing) return;
    if (event.key === "Enter" && event.target === this.text && !event.shiftKey) this.element.requestSubmit();
    else if (event.key === "Escape" && this.isDraft) this.options.opener.focus();
    else if (event.key === "Escape") this.close();
    else return;
    event.preventDefault();
  }
}

/** With `ifBegun`, none is made. */
function composerFor(page, kataId, place, options, { ifBegun = false, old = null } = {}) {
  const key = JSON.stringify([kataId, ...place]);
  if (!composers.has(key) && !ifBegun) composers.set(key, new Composer(page, kataId, key, old));
  return composers.has(key) ? Object.assign(composers.get(key), { options }) : null;
}

function described({ text, points, is_private: isPrivate }) {
  return [points !== 0 && el("b", `${pointsText(points)} `), prose(text), isPrivate && tag("private")];
}

/** With no `line`, it is about the whole work. A draft on code that has been replaced is too. */
export function lineComposer(page, view, { file, line, row, slot }, ifBegun = false) {
  const { student, kata, work: { version } } = view;
  const send = (comment) => line
    ? page.edit(kata.id, "comment_on_line", () => ({ student: student.id, version, file, line, comment }))
    : page.edit(kata.id, "comment_to", () => ({ students: [student.id], comment }));
  const options = { anchor: slot, opener: row, label: "Add", send };
  const place = line ? ["line", student.id, version, file, line] : ["work", student.id];
  return composerFor(page, kata.id, place, options, { ifBegun });
}

export function causeComposer(page, kataId, cause, students) {
  const who = students.length > 1 ? `these ${students.length} students` : "this student";
  const opener = button(`Give one comment to ${who}`, () => composer().open());
  const anchor = el("p.actions", opener);
  const send = (comment) => page.edit(kataId, "comment_to", () => ({ students, comment }));
  const options = { anchor, opener, label: `Add for ${counted(students.length, "student")}`, send };
  const composer = (ifBegun) => composerFor(page, kataId, ["cause", cause], options, { ifBegun });
  const holder = el("div", anchor);
  composer(true)?.place();
  return holder;
}

function changeButton(page, kataId, id, anchorOf) {
  const saved = () => page.kata(kataId).comments.find((each) => each.id === id);
  const { uses } = saved() ?? { uses: 1 };
  const opener = button(uses > 1 ? `Change all ${uses}` : "Change", () => {
    const send = (comment) => page.edit(kataId, "change_comment", () => ({ id, comment, was: composer.old }));
    const options = { anchor: anchorOf(opener), opener, label: "Change everywhere", send };
    const composer = composerFor(page, kataId, ["change", id], options, { old: saved() });
    composer.open();
  });
  return opener;
}

export function commentActions(page, view, comment) {
  const kataId = view.kata.id;
  const remove = () => page.edit(kataId, "remove_comment", () => ({ student: view.student.id, use: comment }));
  return el("p.actions",
    changeButton(page, kataId, comment.id, (opener) => opener.closest(".comment").parentNode),
    button("Remove", () => remove().catch(page.complain)));
}

/** Every saved comment of the kata, so that any can be changed, and an unused one deleted. */
export function savedComments(page, kataId, holder) {
  const { comments } = page.kata(kataId);
  const item = (comment) => el("li", described(comment), el("span.actions",
    el("span.quiet", `used ${counted(comment.uses, "time")}`),
    changeButton(page, kataId, comment.id, () => holder),
    !comment.uses && button("Delete", () =>
      page.edit(kataId, "delete_comment", () => ({ id: comment.id })).catch(page.complain))));
  const open = Boolean(holder.firstChild?.open);
  refill(holder, comments.length > 0 &&
    el("details", { open }, el("summary", counted(comments.length, "saved comment")), el("ol", comments.map(item))));
}
