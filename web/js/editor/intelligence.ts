// Hover, signature help, go to definition, and the keys of the commands that fix and rewrite sources.

import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, showTooltip, type Tooltip, tooltips } from "@codemirror/view";
import { say } from "../page/words.ts";
import { ask } from "./ask.ts";
import { element, prose } from "./dom.ts";
import { type EditorHost, openFile, rangeOf, spanOf } from "./host.ts";

async function hover({ state }: EditorView, position: number): Promise<Tooltip | null> {
  const answer = await ask(state, "hover", position);
  if (!answer) return null;
  const { from, to } = rangeOf(state.doc, answer.location);
  const dom = element("div", "tip", element("div", "tip-code", answer.signature), prose("tip-help", answer.doc));
  return { pos: from, end: to, above: true, create: () => ({ dom }) };
}

/** The tooltip that follows the cursor: a call's signature, or a hover that was asked for by key. */
const setTip = StateEffect.define<Tooltip | null>();

const tip = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, { effects, changes }) {
    const set = effects.find((effect) => effect.is(setTip));
    if (set) return set.value;
    return shown && !changes.empty ? { ...shown, pos: changes.mapPos(shown.pos), end: undefined } : shown;
  },
  provide: (field) => showTooltip.from(field),
});

async function signature({ state }: EditorView, position: number): Promise<Tooltip | null> {
  const answer = await ask(state, "signature", position);
  if (!answer) return null;
  const { label, parameters, active, doc } = answer;
  const [from, to] = parameters[active ?? -1] ?? [0, 0];
  const parts = [label.slice(0, from), element("strong", "", label.slice(from, to)), label.slice(to)];
  const dom = element("div", "tip signature", element("div", "tip-code", ...parts), prose("tip-help", doc));
  dom.setAttribute("role", "status");
  return { pos: position, above: true, create: () => ({ dom }) };
}

/** The latest request for the tip, until it is answered. */
let awaited: Promise<Tooltip | null> | undefined;

function showTip(view: EditorView, source: typeof hover): true {
  const { doc, selection } = view.state;
  const request = source(view, selection.main.head);
  awaited = request;
  void request.then((tooltip) => {
    if (request !== awaited) return;
    awaited = undefined;
    if (view.state.doc === doc) view.dispatch({ effects: setTip.of(tooltip) });
  });
  return true;
}

/** Leaves Escape to its other uses too, so that one press is always enough before Tab. */
function hideTip(view: EditorView): false {
  awaited = undefined;
  if (view.state.field(tip, false)) view.dispatch({ effects: setTip.of(null) });
  return false;
}

/** A typed bracket or comma shows the signature, which then follows the cursor until that leaves the call. */
const followCall = EditorView.updateListener.of(({ view, state, docChanged, selectionSet, transactions }) => {
  if (!docChanged && !selectionSet) return;
  const { head } = state.selection.main;
  const isTyped = transactions.some((it) => it.isUserEvent("input"));
  const opens = isTyped && /[(,]/.test(state.sliceDoc(Math.max(head - 1, 0), head));
  if (opens || awaited || state.field(tip)) showTip(view, signature);
});

function goToDefinition({ state }: EditorView, position = state.selection.main.head): true {
  const host = state.facet(openFile)?.host;
  if (!host) return true;
  void ask(state, "engineDefinition", position).then(async (inLibrary) => {
    const viewer = inLibrary && (await import("./library.ts").catch(() => null));
    if (inLibrary && viewer) return viewer.showLibraryFunction(inLibrary, host);
    const location = await ask(state, "definition", position);
    if (location) host.reveal(JSON.stringify(location));
  });
  return true;
}

/** Asks for the first fix on the cursor's line. The app chooses it, since the squiggles may be of an older text. */
function quickFix({ state }: EditorView): boolean {
  const file = state.facet(openFile);
  if (!file || state.readOnly) return false;
  const { head } = state.selection.main;
  file.host.fixLine(JSON.stringify({ file: file.path, ...spanOf(state.doc, head, head) }));
  return true;
}

function rewrite({ state }: EditorView, command: Parameters<EditorHost["rewrite"]>[0]): true {
  if (!state.readOnly || command === "references") state.facet(openFile)?.host.rewrite(command);
  return true;
}

/** On a Mac, Shift+Alt+F types a letter of its own, so there the key's place has to tell. */
function isFormatKey({ key, code, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const isF = /^[a-z]$/i.test(key) ? key.toLowerCase() === "f" : code === "KeyF";
  return isF && shiftKey && altKey && !ctrlKey && !metaKey;
}

/** Tooltips live outside the pane, which would clip them. */
const tooltipLayer = document.body.appendChild(element("aside", ""));

/** A pointer that only rests where the user is typing asks for nothing. */
let isPointing = false;

export const intelligence: Extension = [
  hoverTooltip((view, position) => (isPointing ? hover(view, position) : null), { hideOnChange: true }),
  tooltips({ parent: tooltipLayer }),
  EditorView.updateListener.of(() => {
    tooltipLayer.ariaLabel ??= say("editor-tooltips");
    // The list of completions scrolls, so it has to be able to take the focus.
    tooltipLayer.querySelector("[role=listbox]")?.setAttribute("tabindex", "0");
  }),
  tip,
  followCall,
  keymap.of([
    { key: "F12", run: (view) => goToDefinition(view), shift: (view) => rewrite(view, "references") },
    { key: "Mod-.", run: quickFix },
    { key: "F2", run: (view) => rewrite(view, "rename") },
    { any: (view, event) => isFormatKey(event) && rewrite(view, "format") },
    { key: "Mod-Shift-Space", run: (view) => showTip(view, signature) },
    { key: "Mod-i", run: (view) => showTip(view, hover) },
    { key: "Escape", run: hideTip },
  ]),
  EditorView.clickAddsSelectionRange.of((event) => event.altKey),
  EditorView.domEventHandlers({
    mousedown(event, view) {
      const position = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
      return position !== null && goToDefinition(view, position);
    },
    mousemove() {
      isPointing = true;
    },
    beforeinput() {
      isPointing = false;
    },
    blur: (_, view) => hideTip(view),
  }),
];
