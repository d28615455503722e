// One grading, hint, run or trace at a time. Closing its socket stops it.

import { openJob } from "./server.js";
import { element, prose, say } from "./words.js";

const stopButton = document.getElementById("stop");
let current = null;

export function stopJob() {
  current?.end("stopped");
}

export class Job {
  #socket;
  #busy = element("p", { className: "busy" }, say("running"));
  #dialogue;

  /** `output` is where it shows that it is working, and holds any dialogue. */
  constructor(output) {
    stopJob();
    current = this;
    this.output = output;
    output.querySelectorAll(".empty, .ending").forEach((each) => each.remove());
    output.append(this.#busy);
    output.ariaBusy = true;
    stopButton.hidden = false;
  }

  start(request, onPanel) {
    if (current !== this) return;
    const socket = (this.#socket = openJob());
    socket.onopen = () => socket.send(JSON.stringify(request));
    socket.onclose = () => this.end("interrupted");
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.done) this.end();
      else if ("question" in message) this.#ask(message.question);
      else onPanel(message);
    };
  }

  /** `why` is the sentence to leave, if it did not finish. */
  end(why) {
    if (current !== this) return;
    current = null;
    this.#socket?.close();
    this.#dialogue?.remove();
    this.output.querySelectorAll(".busy").forEach((each) => each.remove());
    this.output.ariaBusy = false;
    if (why) this.output.append(prose(say(why), "callout ending"));
    if (document.activeElement === stopButton) this.output.parentElement.focus();
    stopButton.hidden = true;
  }

  #ask(question) {
    const form = (this.#dialogue ??= this.#newDialogue());
    this.#busy.remove();
    this.output.ariaBusy = false;
    form.querySelector("pre").append(question);
    form.elements.answer.readOnly = false;
    form.elements.answer.focus();
  }

  #newDialogue() {
    const form = document.getElementById("dialogue").content.firstElementChild.cloneNode(true);
    const { answer, end } = form.elements;
    const reply = (line) => {
      if (answer.readOnly) return;
      if (line !== null) form.querySelector("pre").append(element("kbd", {}, line), "\n");
      answer.value = "";
      answer.readOnly = true;
      this.output.append(this.#busy);
      this.#socket.send(JSON.stringify(line));
    };
    end.onclick = () => reply(null);
    form.onsubmit = (event) => {
      event.preventDefault();
      reply(answer.value);
    };
    this.output.replaceChildren(form);
    return form;
  }
}
