// Keeps the page's files and those on disk the same, and loses neither's changes.
//
// Each edit is at once a draft in the browser's storage, which goes when the server has the text.
// A save names the texts that this tab knows the file to have had, so the server can tell if
// someone else has changed it, and keeps both. Requests go one at a time.

import { button, dismiss, notice } from "./notices.js";
import { storage } from "./page.js";
import { ask, Refusal, ServerError } from "./server.js";
import { element, say, settings } from "./words.js";

const SAVE_AFTER_MS = 250;
const LOOK_EVERY_MS = 1000;
const TAB = crypto.randomUUID();
const DRAFTS = `draft ${settings.work} `;

class File {
  constructor(name, text) {
    this.name = name;
    this.take(text);
  }

  /** Takes a text from the disk. Null stands for one that cannot be edited. */
  take(text) {
    this.text = this.saved = this.sent = this.beforeTyping = text;
  }

  get isUnsaved() {
    return this.text !== this.saved || this.sent !== this.saved;
  }

  // The answer to a save may be lost, so what was sent may be on the disk too.
  get draft() {
    return { name: this.name, text: this.text, seen: [this.saved, this.sent] };
  }

  /** Whether a text lacks a line typed in this tab, as one from an editor's old copy would. */
  wouldLoseTypingTo(text) {
    const others = new Set(`${this.beforeTyping}\n${text}`.split("\n").map((line) => line.trim()));
    return this.text.split("\n").some((line) => line.trim() && !others.has(line.trim()));
  }
}

export class Files extends Map {
  #stamp = "";
  #queue = Promise.resolve();
  #timer;
  #orphans = new Map(); // The drafts of tabs that have gone, by their keys.
  #isAtRisk = false;

  /** `onChange` is called when files have come, gone or changed other than by typing. */
  constructor(onChange) {
    super();
    this.onChange = onChange;
  }

  get #unsaved() {
    return [...this.values()].filter((file) => file.isUnsaved);
  }

  watch() {
    navigator.locks.request(TAB, () => new Promise(() => {})); // Held until this tab goes.
    for (const [key] of storage.entries()) {
      if (key.startsWith(DRAFTS)) this.#adoptWhenOrphaned(key);
    }
    addEventListener("focus", () => this.sync());
    addEventListener("pagehide", () => {
      for (const { draft } of this.#unsaved) {
        ask("save", { ...draft, givesWay: true }, { keepalive: true }).catch(() => {});
      }
    });
    addEventListener("beforeunload", (event) => {
      if (this.#isAtRisk && this.#unsaved.length) event.preventDefault();
    });
    const look = () => this.sync().finally(() => setTimeout(look, LOOK_EVERY_MS));
    return look();
  }

  edit(name, text) {
    const file = this.get(name);
    file.text = text;
    this.#storeDraft(file);
    this.#showState();
    this.#timer ??= setTimeout(() => this.sync(), SAVE_AFTER_MS);
  }

  /** Saves, and then looks for changes. Resolves to whether all that was typed is on the disk. */
  sync() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const turn = this.#queue.then(() => this.#sync());
    this.#queue = turn.catch(() => {});
    return turn;
  }

  async #sync() {
    let trouble;
    const attempt = (step) =>
      step.catch((error) => {
        if (!(error instanceof ServerError)) throw error;
        trouble ??= error;
      });
    for (const file of this.#unsaved) await attempt(this.#save(file));
    for (const [key, draft] of this.#orphans) await attempt(this.#recover(key, draft));
    const isSaved = !trouble;
    await attempt(this.#load());
    this.#isAtRisk = !isSaved;
    if (trouble) this.#complain(trouble, isSaved);
    else dismiss("trouble");
    this.#showState();
    return isSaved;
  }

  async #save(file) {
    const draft = file.draft;
    file.sent = draft.text;
    this.#storeDraft(file);
    const kept = await ask("save", draft);
    file.saved = draft.text;
    this.#stamp = "";
    this.#storeDraft(file);
    if (kept.keptIn) this.#tellOfBoth("otherKept", file.name, kept);
  }

  /** Nothing is said of a change to the files that are `expected` to have one. */
  async #load(expected = []) {
    const { stamp, texts } = await ask(`files?stamp=${this.#stamp}`);
    if (!texts) return;
    const onDisk = new Map(texts);
    for (const [name, file] of this) {
      if (onDisk.has(name) || file.isUnsaved) continue;
      this.delete(name);
      if (!expected.includes(name)) notice(`change ${name}`, say("removedElsewhere", { file: name }));
    }
    const changed = [];
    for (const [name, text] of onDisk) {
      const file = this.get(name);
      if (!file) this.set(name, new File(name, text));
      else if (text === file.saved || file.isUnsaved) continue; // Its save will keep both.
      else if (expected.includes(name)) file.take(text);
      else changed.push(file);
    }
    this.onChange();
    for (const file of changed) await this.#takeChange(file, onDisk.get(file.name));
    this.#stamp = stamp;
  }

  async #takeChange(file, text) {
    const { name } = file;
    if (file.text !== null && file.wouldLoseTypingTo(text)) {
      const kept = await ask("save", { name, text: file.text, seen: [], givesWay: true });
      if (kept.keptIn) this.#tellOfBoth("yoursKept", name, kept);
    } else if (!file.isUnsaved) {
      notice(`change ${name}`, say("changedElsewhere", { file: name }));
    }
    if (file.isUnsaved) return;
    file.take(text);
    this.onChange(); // At once, or the next key would be typed into the old text.
  }

  #adoptWhenOrphaned(key) {
    const [tab] = key.slice(DRAFTS.length).split(" ");
    navigator.locks.request(tab, async () => {
      const draft = storage.get(key);
      if (draft) this.#orphans.set(key, JSON.parse(draft));
      await this.sync();
    });
  }

  // The file may have been worked on for days since, so it is the draft that gives way.
  async #recover(key, draft) {
    const { name } = draft;
    const kept = await ask("save", { ...draft, givesWay: true });
    storage.set(key, null);
    this.#orphans.delete(key);
    if (kept.keptIn) return this.#tellOfBoth("yoursKept", name, kept);
    if (!this.get(name)?.isUnsaved) this.get(name)?.take(draft.text);
    this.onChange();
    if (kept.isWritten) notice(`change ${name}`, say("recovered", { file: name }), { tone: "good" });
  }

  /** Does something to the folder once all is saved. Resolves to null if it could not. */
  async change(what, fields, expected = []) {
    if (!(await this.sync())) return null;
    const turn = this.#queue.then(async () => {
      const answer = await ask(what, fields);
      await this.#load(expected);
      return answer;
    });
    this.#queue = turn.catch(() => {});
    return turn.catch((error) => {
      if (!(error instanceof ServerError)) throw error;
      notice("refused", error.message, { tone: "warning" });
      return null;
    });
  }

  #tellOfBoth(sentence, name, { keptIn, keptText }) {
    const topic = `kept ${keptIn}`;
    const swap = async () => {
      const kept = await this.change("save", { name, text: keptText, seen: [] }, [name]);
      if (kept) dismiss(topic);
      if (kept?.keptIn) notice(topic, say("swapped", { path: kept.keptIn }));
    };
    const summary = element("summary", {}, say("showKept"));
    const version = [element("pre", {}, keptText), button(say("useKept"), swap)];
    const extras = keptText === null ? [] : [element("details", {}, summary, ...version)];
    notice(topic, say(sentence, { file: name, path: keptIn }), { tone: "warning", extras });
  }

  #complain(error, isSaved) {
    const isOfSaving = error instanceof Refusal && !isSaved;
    const sentence = isOfSaving ? say("notSaved", { reason: error.message }) : error.message;
    const extras = this.#unsaved.map((file) =>
      button(say("download", { file: file.name }), () => download(file)),
    );
    notice("trouble", sentence, { tone: "bad", extras });
  }

  #storeDraft(file) {
    const draft = file.isUnsaved ? JSON.stringify(file.draft) : null;
    if (!storage.set(`${DRAFTS}${TAB} ${file.name}`, draft)) this.#isAtRisk = true;
  }

  #showState() {
    const state = !this.#unsaved.length ? "saved" : this.#isAtRisk ? "unsaved" : "saving";
    const label = document.getElementById("saved");
    label.textContent = say(state);
    label.dataset.state = state;
  }
}

function download(file) {
  const href = URL.createObjectURL(new Blob([file.text]));
  element("a", { href, download: file.name.split("/").pop() }).click();
}
