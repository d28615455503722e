// A kata's page: joins the files, the editor, the panels and the buttons.

import { colour, Editor } from "./editor.js";
import { Files } from "./files.js";
import { Job, stopJob } from "./job.js";
import { notice } from "./notices.js";
import { storage } from "./page.js";
import { startStepper } from "./stepper.js";
import { obeyArrows, selectTab } from "./tabs.js";
import { element, say, settings } from "./words.js";

const $ = (selector) => document.querySelector(selector);
const PANELS = { grade: "report", hint: "hints", run: "run", trace: "steps" };
const files = new Files(showFiles);
const editor = new Editor($("#editor"), (name, text) => {
  files.edit(name, text);
  showWhatIsStale();
});
const shownFor = new Map(); // For each panel, the work that it is about.
const wholeWork = () => JSON.stringify([...files.values()].map((file) => [file.name, file.text]));

// Files.

function showFiles() {
  const names = [...files.keys()].sort((a, b) => placeOf(a) - placeOf(b) || a.localeCompare(b));
  $("#welcome").hidden = names.length > 0;
  $("#desk").hidden = $("#language").hidden = names.length === 0;
  editor.keepOnly(names);
  for (const { name, text } of files.values()) editor.load(name, text ?? "", !!whyLocked(name));
  if (names.join() !== [...$("#files").children].map((tab) => tab.textContent).join()) {
    const tab = (name) => element("button", { role: "tab", onclick: () => openFile(name) }, name);
    $("#files").replaceChildren(...names.map(tab));
  }
  if (names.length) openFile(editor.name ?? names[0]);
  showWhatIsStale();
}

/** The student's own sources in the chosen language come first. */
function placeOf(name) {
  const isSource = settings.endings[settings.language].some((ending) => name.endsWith(ending));
  return whyLocked(name) ? 2 : isSource ? 0 : 1;
}

function whyLocked(name) {
  if (files.get(name).text === null) return say("notText");
  return settings.supplied.includes(name) ? say("supplied") : "";
}

function openFile(name) {
  editor.open(name);
  selectTab($("#files"), [...$("#files").children].find((tab) => tab.textContent === name));
  $("#locked").textContent = whyLocked(name);
  $("#locked").hidden = !whyLocked(name);
}

/** A compiler may give a file more of its path, or less. No file is better than the wrong one. */
function fileCalled(given) {
  const name = given.replace(/^\.\//, "");
  const isAlike = (own) => own.endsWith(`/${name}`) || name.endsWith(`/${own}`);
  const alike = files.has(name) ? [name] : [...files.keys()].filter(isAlike);
  return alike.length === 1 ? alike[0] : undefined;
}

function goTo(file, line, withCursor = false) {
  if (!fileCalled(file)) return;
  openFile(fileCalled(file));
  editor.reveal(line, withCursor);
}

async function start(language, isFresh = false) {
  const fields = { language, fresh: isFresh || undefined };
  const started = await files.change("start", fields, isFresh ? [...files.keys()] : []);
  $("#language").value = settings.language = started ? language : settings.language;
  $("#switch").hidden = true;
  if (!started) return false;
  storage.set("language", language);
  $("#statement").innerHTML = started.statement;
  if (started.keptIn) notice("aside", say("putAside", { path: started.keptIn }));
  showFiles();
  if (started.files.length) goTo(started.files[0], 1, true);
  return true;
}

async function putAside() {
  const removed = await files.change("remove", { name: editor.name }, [editor.name]);
  if (removed) notice("aside", say("putAside", { path: removed.keptIn }));
}

async function createFile(event) {
  event.preventDefault();
  const name = event.target.elements.name.value.trim();
  if (!(await files.change("create", { name }))) return;
  event.target.reset();
  $("#menu").hidePopover();
  goTo(name, 1, true);
}

// Panels.

function showPanel(name) {
  selectTab($("#tabs"), $(`#tab-${name}`));
  for (const panel of document.querySelectorAll("[role=tabpanel]")) panel.hidden = panel.id !== name;
  $(".workspace").dataset.panel = name;
}

function showWhatIsStale() {
  const now = wholeWork();
  for (const [name, work] of shownFor) $(`#${name} .stale`).hidden = work === now;
}

/** Puts in a panel what the server made of `work`. The server has escaped its HTML. */
function fill(name, panel, work) {
  const output = $(`#${name} .output`);
  const hadFocus = output.contains(document.activeElement);
  if (!panel.follows) output.replaceChildren();
  output.insertAdjacentHTML("beforeend", panel.html);
  const top = panel.follows ? output.lastElementChild.offsetTop - output.offsetTop : 0;
  output.parentElement.scrollTo({ top });
  if (hadFocus) output.parentElement.focus({ preventScroll: true });
  shownFor.set(name, work);
  showWhatIsStale();
  if (panel.marks && work === wholeWork()) markProblems(panel.marks);
  for (const solution of output.querySelectorAll(".solution")) {
    solution.ontoggle = () => solution.querySelectorAll("pre").forEach(colour);
  }
  if (panel.steps?.length) startStepper(output, panel.steps, markStep);
}

function markProblems(marks) {
  editor.mark("problems", marks.map((mark) => ({ ...mark, file: fileCalled(mark.file) })));
  if (marks.length) goTo(marks[0].file, marks[0].line);
}

function markStep({ file, line, cell }) {
  editor.mark("step", cell ? [] : [{ file: fileCalled(file), line, severity: "current" }]);
  if (!cell) goTo(file, line);
}

async function work(request) {
  const name = PANELS[request.job];
  const job = new Job($(`#${name} .output`));
  showPanel(name);
  $(".panels").scrollIntoView({ block: "nearest" });
  if (!(await files.sync())) return job.end("cannotRun");
  const before = wholeWork();
  job.start(request, (panel) => fill(name, panel, before));
}

function chooseInput(source) {
  $("#source").value = source;
  $("#typed").hidden = source !== "input";
}

function chosenInput() {
  const source = $("#source").value;
  if (source === "last") return {};
  if (source.startsWith("case:")) return { case: source.slice("case:".length) };
  const own = source === "input" ? { input: $("#typed textarea").value } : { dialogue: true };
  return { ...own, file: editor.name }; // In a kata of several programs, the one that is open.
}

// Buttons and keys.

const ACTIONS = {
  start: () => start($(files.size ? "#language" : "#first-language").value),
  fresh: () => start(settings.language, true),
  gradeIn: async ({ language }) => (await start(language)) && ACTIONS.grade(),
  remove: putAside,
  stop: stopJob,
  show: () => showPanel("statement"),
  grade: () => work({ job: "grade" }),
  gradeAll: () => work({ job: "grade", everyCase: true }),
  hint: () => work({ job: "hint" }),
  runChosen: () => work({ job: "run", ...chosenInput() }),
  traceChosen: () => work({ job: "trace", ...chosenInput() }),
  run() {
    chooseInput("last");
    ACTIONS.runChosen();
  },
  trace() {
    chooseInput("last");
    ACTIONS.traceChosen();
  },
  try() {
    showPanel("run");
    if ($("#source [value=input]")) chooseInput("input");
    $("#typed textarea").focus();
  },
};

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  const { action, panel, file, line } = button?.dataset ?? {};
  if (action && button.closest("#menu")) $("#menu").hidePopover();
  if (action) ACTIONS[action](button.dataset);
  else if (panel) showPanel(panel);
  else if (file) goTo(file, Number(line), true);
});

function obeyShortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  if (event.key === "Enter") ACTIONS[event.shiftKey ? "grade" : "runChosen"]();
  else if (event.key === "s") files.sync();
  else return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("keydown", obeyShortcut, { capture: true });
// Not at once, as the arrow keys would start every language on their way.
$("#language").onchange = (event) => ($("#switch").hidden = event.target.value === settings.language);
$("#source").onchange = (event) => chooseInput(event.target.value);
$("#new-file").onsubmit = createFile;
obeyArrows($("#tabs"));
obeyArrows($("#files"));

// A reload keeps the input that was typed, and the last report if it is still true.
const typedKey = `input ${settings.work}`;
$("#typed textarea").value = storage.get(typedKey) ?? $("#typed textarea").value;
$("#typed textarea").oninput = (event) => storage.set(typedKey, event.target.value);
if (storage.get("language") in settings.endings) $("#first-language").value = storage.get("language");
chooseInput($("#source").value);
showPanel("statement");
await files.watch();
if (settings.report && !shownFor.has("report")) fill("report", settings.report, wholeWork());
