// A box whose text is saved as one of a student's fields. It outlives the view, so that text which
// could not be saved is still there on coming back.

import { el, prose, refill } from "dom";

const PAUSE_MS = 700; // In typing a comment, after which it is saved.
const fields = new Map();

export const unsavedFields = () => [...fields.values()].filter((field) => field.isUnsaved);

export function fieldOf(page, student, kataId, name, label, isText) {
  const key = JSON.stringify([student.id, kataId, name]);
  if (!fields.has(key)) fields.set(key, new Field(page, student, kataId, name, label, isText));
  return fields.get(key);
}

class Field {
  saved = ""; // What the server is known to have.
  base = ""; // What it had when this text was begun.
  failure = null;

  constructor(page, student, kataId, name, label, isText) {
    Object.assign(this, { page, student, kataId, name, isText });
    this.box = el(isText ? "textarea" : "input", { name, autocomplete: "off", rows: 1 });
    this.element = el(isText ? "label.text" : "label", label, this.box);
    this.problem = el("p.problem", { role: "alert" });
    this.box.onchange = () => this.save(null);
    this.box.oninput = () => {
      clearTimeout(this.timer);
      if (isText) this.timer = setTimeout(() => this.save(), PAUSE_MS);
    };
  }

  get text() {
    return this.box.value.trim();
  }

  get isUnsaved() {
    return this.text !== this.base || Boolean(this.failure);
  }

  describe() {
    return `“${this.text}” as ${this.student.label}'s \`${this.name}\``;
  }

  /** Takes in what the server has, unless that would replace something that is being typed. */
  update(work) {
    const [given, place] = work.adjusted[this.name] ?? [];
    this.version = work.version;
    this.saved = work.fields[this.name] ?? "";
    if (!this.isUnsaved && !this.saving && this.text !== this.saved) this.box.value = this.base = this.saved;
    this.box.readOnly = Boolean(given) && !this.isText && !this.text;
    this.box.placeholder = this.box.readOnly ? given : "";
    this.box.title = this.box.readOnly ? `Given in ${place}` : "";
  }

  /** Refused text is sent again only to overrule the refusal, once that has been shown. */
  save(overruled = this.failure) {
    clearTimeout(this.timer);
    const isRefused = () => this.text === this.failure?.text && this.failure !== overruled;
    const saving = (this.saving ?? Promise.resolve()).then(() => isRefused() || this.send());
    this.saving = saving;
    return saving.finally(() => {
      if (this.saving === saving) this.saving = null;
      this.page.drawStatus();
    });
  }

  retry() {
    if (this.failure && !this.failure.isRefusal && !this.saving) this.save();
  }

  async send() {
    if (!this.isUnsaved) return;
    const { text, name, version, base: was } = this;
    try {
      await this.page.edit(this.kataId, "set_field", () => ({ student: this.student.id, version, name, text, was }));
      Object.assign(this, { base: text, failure: null });
    } catch (error) {
      const wasChangedElsewhere = error.isRefusal && this.base !== this.saved;
      this.failure = Object.assign(error, error.isRefusal && { text });
      // Two comments are both kept. Another tab's number has now been shown, so Enter replaces it.
      if (wasChangedElsewhere) this.base = this.saved;
      if (wasChangedElsewhere && this.isText) {
        this.box.value = `${this.saved}\n${this.box.value}`;
        return this.send();
      }
    }
    this.box.ariaInvalid = Boolean(this.failure);
    refill(this.problem, this.failure?.isRefusal && prose(this.failure.message));
  }
}
