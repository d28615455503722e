// The class page with the writing added. The server has the truth, and this asks it what is new.

import { commentActions, causeComposer, hasDrafts } from "comments";
import { el, prose, refill } from "dom";
import { unsavedFields } from "fields";
import { Page } from "page";
import { ask } from "server";
import { Tools } from "tools";

const POLL_MS = 1000;

export class MarkingPage extends Page {
  furtherStatuses = ["to mark"];
  banner = el("div", { id: "saving", role: "status" });
  queue = Promise.resolve(); // Edits and polls take turns, so an old answer never follows a new one.
  pending = 0;
  trouble = "";
  complain = (error) => this.drawStatus(error.message);

  start() {
    super.start();
    this.poll();
    addEventListener("beforeunload", (event) => {
      if (this.pending || unsavedFields().length || hasDrafts()) event.preventDefault();
    });
  }

  load(overview) {
    super.load(overview);
    this.status = overview.status;
  }

  details(student) {
    return ask(`details?${new URLSearchParams({ student: student.id })}`);
  }

  besideCause(kata, key, members) {
    return causeComposer(this, kata.id, key, members.map(({ student }) => student.id));
  }

  besideComment(view, comment) {
    return commentActions(this, view, comment);
  }

  toolsFor(view) {
    return new Tools(this, view);
  }

  kata(id) {
    return this.course.katas.find((kata) => kata.id === id);
  }

  async draw() {
    const drawn = super.draw();
    document.querySelector("dialog[open], header:not(:has(~ dialog[open]))").append(this.banner);
    await drawn;
    this.drawStatus();
  }

  onKey(event) {
    if (!this.student?.work?.tools.onKey(event)) super.onKey(event);
  }

  /** `makeArguments` is called when the edit's turn comes. Rejects if it was not saved. */
  edit(kataId, edit, makeArguments) {
    this.pending += 1;
    this.drawStatus();
    return this.inTurn(async () => {
      try {
        const answer = await ask("edit", { kata: kataId, edit, arguments: makeArguments() });
        if (answer.follows === this.status.revision) this.takeIn(kataId, answer);
        else this.load(await ask("overview"));
      } finally {
        this.pending -= 1;
        await this.draw();
      }
    });
  }

  takeIn(kataId, { kata: { rows, ...rest }, status }) {
    const kata = Object.assign(this.kata(kataId), rest);
    for (const [student, row] of Object.entries(rows)) kata.rows.set(student, row);
    Object.assign(this, { status, drawn: null });
  }

  inTurn(action) {
    const done = this.queue.then(action);
    this.queue = done.catch(() => {});
    return done;
  }

  async poll() {
    await this.inTurn(async () => {
      const status = await ask("status");
      const isNews = status.revision !== this.status.revision;
      if (isNews) this.load(await ask("overview"));
      else this.status = status;
      if (isNews || this.trouble) await this.draw();
      this.drawStatus("");
      for (const field of unsavedFields()) field.retry();
    }).catch(this.complain);
    setTimeout(() => this.poll(), POLL_MS);
  }

  drawStatus(trouble = this.trouble) {
    this.trouble = trouble;
    const { isWriting, problem, notices } = this.status;
    const unsaved = unsavedFields();
    const failed = unsaved.filter((field) => field.failure).map((field) => field.describe());
    const problems = [trouble, problem, failed.length && `Not saved: ${failed.join("; ")}.`].filter(Boolean);
    const files = isWriting ? "Writing the gradebook, upload and feedback…" : "The gradebook, upload and feedback are up to date.";
    const usual = this.pending || unsaved.length ? "Saving…" : `All saved. ${files}`;
    refill(this.banner,
      problems.length ? problems.map((text) => el("p.problem", prose(text))) : el("p", usual),
      notices.map((text) => el("p.notice", prose(text))));
  }
}
