// One student's view, with a tab for each kata and a way to the next student in the list.

import { current, go } from "address";
import { button, el, joined, refill } from "dom";
import { markView } from "list";
import { WorkView } from "work";

export class StudentView {
  /** `order` is the list as it was on opening, so marking someone does not move the others. */
  constructor(page, order) {
    Object.assign(this, { page, order });
    this.heading = el("div.who");
    this.tabs = el("div.tabs");
    this.place = el("span.quiet");
    this.previous = button("Previous", () => this.step(-1), { title: "K, or Alt+↑" });
    this.next = button("Next", () => this.step(1), { title: "J, or Alt+↓" });
    this.body = el("div.body");
    const close = button("Close", () => go({ student: "", work: "" }));
    const steps = el("nav", this.previous, this.place, this.next, close);
    this.element = el("div.view", el("div.bar-top", this.heading, this.tabs, steps), this.body);
  }

  step(by) {
    const student = this.order[this.order.indexOf(current().student) + by];
    if (student) go({ student, work: this.work?.kata.id ?? current().work }, true);
    return Boolean(student);
  }

  async draw(student, wanted) {
    const katas = this.page.course.katas.filter((kata) => kata.rows.has(student.id));
    const kata = [wanted.work, wanted.kata].map((id) => katas.find((k) => k.id === id)).find(Boolean) ?? katas[0];
    const request = (this.request = this.page.details(student));
    const details = await request;
    if (request !== this.request) return; // Another student was asked for meanwhile.

    const index = this.order.indexOf(student.id);
    this.place.textContent = index < 0 ? "" : `${index + 1} of ${this.order.length}`;
    this.previous.ariaDisabled = index < 1;
    this.next.ariaDisabled = index + 1 === this.order.length;
    const facts = Object.entries(student.facts).map(([heading, cell]) => `${heading}: ${cell}`);
    refill(this.heading, el("h2", student.label), el("p.quiet", joined(facts, " · ")));
    refill(this.tabs, katas.map((each) => button(
      [each.title, " ", markView(each.rows.get(student.id))],
      () => go({ work: each.id }, true),
      { ariaPressed: each === kata },
    )));

    const key = JSON.stringify([student.id, kata.id, details.works[kata.id].version, details.works[kata.id].result]);
    const isNew = key !== this.key;
    if (isNew) {
      this.key = key;
      this.work = new WorkView(this.page, student, kata, details);
      this.body.replaceWith((this.body = this.work.element));
    }
    this.work.update(kata, details);
    if (isNew) this.work.tools?.arrive();
    if (!this.element.contains(document.activeElement)) this.element.parentNode?.focus();
  }
}
