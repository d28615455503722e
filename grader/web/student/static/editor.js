// The code editor. Each file has a state of its own, and so its own undo.

import * as CM from "/codemirror/index.js";
import { isDark } from "./page.js";
import { element, prose, say, settings } from "./words.js";

const theme = new CM.Compartment();
const syntax = new CM.Compartment();
const fromDisk = CM.Annotation.define();
const currentTheme = () => (isDark() ? CM.themes.githubDark : CM.themes.githubLight);

class Remark extends CM.WidgetType {
  constructor(mark) {
    super();
    this.mark = mark;
  }

  toDOM() {
    const { message, severity } = this.mark;
    return element("div", { className: "remark" }, prose(message, severity));
  }
}

/** Marked lines, which move with the text. A line loses its mark when it is edited. */
function layer() {
  const set = CM.StateEffect.define();
  const field = CM.StateField.define({
    create: () => CM.Decoration.none,
    update(marks, change) {
      const given = change.effects.find((effect) => effect.is(set));
      if (given) return decorations(given.value, change.state.doc);
      const isUntouched = (at) => {
        const { from, to } = change.startState.doc.lineAt(at);
        return !change.changes.touchesRange(from, to);
      };
      return marks.update({ filter: isUntouched }).map(change.changes);
    },
    provide: (field) => CM.EditorView.decorations.from(field),
  });
  return { set, field };
}

function decorations(marks, doc) {
  const ranges = marks.flatMap((mark) => {
    const line = doc.line(Math.min(Math.max(mark.line, 1), doc.lines));
    const tint = CM.Decoration.line({ class: `marked ${mark.severity}` }).range(line.from);
    const remark = CM.Decoration.widget({ widget: new Remark(mark), block: true, side: 1 });
    return mark.message ? [tint, remark.range(line.to)] : [tint];
  });
  return CM.Decoration.set(ranges, true);
}

const LAYERS = { problems: layer(), step: layer() };

export class Editor {
  #states = new Map(); // Of the files that are not open.
  name = null;

  constructor(parent, onEdit) {
    this.onEdit = onEdit;
    this.view = new CM.EditorView({ parent });
    addEventListener("theme", () => this.#restyle());
  }

  /** Gives a file this text. A change from the disk can be undone, like any other. */
  load(name, text, isLocked) {
    const state = this.#stateOf(name);
    if (!state || state.readOnly !== isLocked) return this.#create(name, text, isLocked);
    const old = state.doc.toString();
    if (old === text) return;
    const annotations = [fromDisk.of(true), CM.isolateHistory.of("full")];
    this.#update(name, { changes: leastChange(old, text), annotations });
  }

  keepOnly(names) {
    for (const name of this.#states.keys()) if (!names.includes(name)) this.#states.delete(name);
    if (!names.includes(this.name)) this.name = null;
  }

  open(name) {
    if (name === this.name) return;
    if (this.name) this.#states.set(this.name, this.view.state);
    this.view.setState(this.#states.get(name));
    this.name = name;
    this.#restyle();
  }

  /** Replaces a layer's marks in every file. */
  mark(layerName, marks) {
    for (const name of this.#states.keys()) {
      const own = marks.filter((mark) => mark.file === name);
      this.#update(name, { effects: LAYERS[layerName].set.of(own) });
    }
  }

  reveal(number, withCursor) {
    const { doc } = this.view.state;
    const line = doc.line(Math.min(Math.max(number, 1), doc.lines));
    const effects = CM.EditorView.scrollIntoView(line.from, { yMargin: 80 });
    this.view.dispatch({ effects, selection: withCursor ? { anchor: line.to } : undefined });
    if (withCursor) this.view.focus();
  }

  #stateOf(name) {
    return name === this.name ? this.view.state : this.#states.get(name);
  }

  #update(name, change) {
    if (name === this.name) this.view.dispatch(change);
    else this.#states.set(name, this.#states.get(name).update(change).state);
  }

  #restyle() {
    this.view.dispatch({ effects: theme.reconfigure(currentTheme()) });
  }

  async #create(name, text, isLocked) {
    const usesTabs = /^\t/m.test(text) || /makefile$/i.test(name);
    const extensions = [
      CM.basicSetup,
      CM.keymap.of([
        { key: "Tab", run: indentHere, shift: CM.indentLess },
        { key: "Escape", run: letTabLeave },
      ]),
      CM.indentUnit.of(usesTabs ? "\t" : "    "),
      CM.EditorState.phrases.of(settings.editorPhrases),
      CM.EditorState.readOnly.of(isLocked),
      CM.EditorView.contentAttributes.of({ "aria-label": say("editor", { file: name }) }),
      CM.EditorView.updateListener.of((update) => {
        const isTyped = update.transactions.some((t) => t.docChanged && !t.annotation(fromDisk));
        if (isTyped) this.onEdit(name, update.state.doc.toString());
      }),
      Object.values(LAYERS).map((each) => each.field),
      theme.of(currentTheme()),
      syntax.of([]),
    ];
    this.#states.set(name, CM.EditorState.create({ doc: text, extensions }));
    if (name === this.name) this.view.setState(this.#states.get(name));
    const support = await syntaxOf(name);
    if (support && this.#states.has(name)) {
      this.#update(name, { effects: syntax.reconfigure(support) });
    }
  }
}

function syntaxOf(name) {
  const language = CM.LanguageDescription.matchFilename(CM.languages, name.split("/").pop());
  return language?.load().catch(() => null); // The server may have stopped.
}

/** Puts the code of a `pre`, whose `data-name` is its file's, in the editor's colours. */
export async function colour(pre) {
  const support = (await syntaxOf(pre.dataset.name)) ?? [];
  const extensions = [support, theme.of(currentTheme()), CM.EditorState.readOnly.of(true)];
  const view = new CM.EditorView({ doc: pre.textContent.trimEnd(), extensions });
  addEventListener("theme", () => view.dispatch({ effects: theme.reconfigure(currentTheme()) }));
  pre.replaceWith(view.dom);
}

/** Until another key is pressed. CodeMirror itself would allow only two seconds. */
function letTabLeave(view) {
  view.setTabFocusMode(10 * 60 * 1000);
  return true;
}

/** Indents at the cursor, or all the lines that are selected. */
function indentHere(view) {
  const { state } = view;
  if (state.readOnly || !state.selection.main.empty) return CM.indentMore(view);
  view.dispatch(state.replaceSelection(state.facet(CM.indentUnit)), { userEvent: "input" });
  return true;
}

/** So that the cursor and the marks stay where they are. */
function leastChange(old, text) {
  const shorter = Math.min(old.length, text.length);
  let from = 0;
  let tail = 0;
  while (from < shorter && old[from] === text[from]) from++;
  while (from + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}
