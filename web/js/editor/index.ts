// The editor as the app sees it: one view, and a state with its own undo history for each file.

import "./styles.ts";
import { isolateHistory } from "@codemirror/commands";
import { Compartment, EditorState, type Extension, type StateEffect, type Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Diagnostic } from "../../api/js/types.ts";
import { warmCompiler } from "../page/assets.ts";
import { openingExample } from "../page/opening.ts";
import { basics } from "./basics.ts";
import { difference } from "./difference.ts";
import { firstColours, highlighting, markedLines, markLines } from "./highlight.ts";
import { type EditorHost, openFile, rangeOf, type Span, type Stretch, spanOf } from "./host.ts";
import { intelligence } from "./intelligence.ts";
import { phrases } from "./phrases.ts";
import { POINTED, strayKeys } from "./stray-keys.ts";
import { equip, equipIfArrived, toolsIfArrived } from "./waiting.ts";

const fileSettings = new Compartment();

/** The app hears of a change before the view draws it, so that the compiler works meanwhile. */
function dispatchTransactions(transactions: readonly Transaction[], view: EditorView): void {
  const { state } = transactions.at(-1) ?? view;
  const isChanged = transactions.some((it) => it.docChanged);
  const file = state.facet(openFile);
  if (isChanged && !file) early?.save("M_Opal.dss", state.doc.toString());
  if (isChanged && file && !transactions.some((it) => it.isUserEvent("rewrite"))) {
    const isHistory = transactions.some((it) => it.isUserEvent("undo") || it.isUserEvent("redo"));
    file.host[isHistory ? "retrace" : "change"](file.id, state.doc.toString());
  }
  if (isChanged || transactions.some((it) => it.selection)) reportCursor(state);
  view.update(transactions);
}

function reportCursor(state: EditorState): void {
  const file = state.facet(openFile);
  const { from, to } = state.selection.main;
  file?.host.moveCursor(JSON.stringify({ file: file.path, ...spanOf(state.doc, from, to) }));
}

function newState(doc: string, settings: Extension = []): EditorState {
  const own = [highlighting, markedLines, toolsIfArrived(), intelligence];
  return EditorState.create({ doc, extensions: [own, strayKeys, basics, phrases(), fileSettings.of(settings)] });
}

interface EarlyHost {
  save(path: string, text: string): void;
  /** Whether the app has opened another project than the one that was typed in. */
  isLeft(): boolean;
  /** Takes away the screen that the editor has stood in. */
  leave(): void;
}

let early: (EarlyHost & { view: EditorView }) | undefined;

/** Shows the opening example. The app's editor later takes over this view, with whatever was typed in it. */
export function startEarlyEditor(parent: Element, colours: Stretch[], host: EarlyHost): void {
  const state = newState(openingExample(), firstColours(colours));
  early = { ...host, view: new EditorView({ parent, state, dispatchTransactions }) };
}

/** In one step, so that no key falls in between. A move would cut an input method's word short, so it waits for one. */
function moveEarlyEditor(view: EditorView, parent: Element, leave: () => void): void {
  if (view.compositionStarted) {
    const retry = () => setTimeout(() => moveEarlyEditor(view, parent, leave));
    view.contentDOM.addEventListener("compositionend", retry, { once: true });
    return;
  }
  const { scrollLeft, scrollTop } = view.scrollDOM;
  const isFocused = document.activeElement === view.contentDOM;
  leave();
  parent.append(view.dom);
  if (isFocused) view.focus();
  view.scrollDOM.scrollTo(scrollLeft, scrollTop);
}

export class Editor {
  readonly #view = early?.view ?? new EditorView({ dispatchTransactions });
  readonly #parked = new Map<number, { state: EditorState; scroll: StateEffect<unknown> }>();
  readonly #host: EditorHost;
  readonly #isReadOnly: boolean;
  /** A source without findings needs no tools. */
  #needsTools = false;

  constructor(parent: Element, host: EditorHost, isReadOnly: boolean) {
    this.#host = host;
    this.#isReadOnly = isReadOnly;
    if (!isReadOnly) this.#view.contentDOM.addEventListener("focus", warmCompiler);
    if (early) moveEarlyEditor(early.view, parent, early.leave);
    else parent.append(this.#view.dom);
  }

  show(id: number, path: string, text: string): void {
    const view = this.#view;
    const settings = [openFile.of({ host: this.#host, id, path }), EditorState.readOnly.of(this.#isReadOnly)];
    const effects = [fileSettings.reconfigure(settings)];
    const wanted = view.state.toText(text).toString();
    const isAdopted =
      early !== undefined && !early.isLeft() && wanted === view.state.toText(openingExample()).toString();
    early = undefined;
    if (isAdopted) {
      view.dispatch({ effects });
      if (view.state.doc.toString() !== wanted) this.#host.change(id, view.state.doc.toString());
      return;
    }

    const shown = view.state.facet(openFile);
    if (shown?.id !== id) {
      if (shown) this.#parked.set(shown.id, { state: view.state, scroll: view.scrollSnapshot() });
      const parked = this.#parked.get(id);
      view.setState(parked?.state ?? newState(wanted));
      equipIfArrived(view);
      if (parked) effects.push(parked.scroll);
      else view.scrollDOM.scrollTo(0, 0);
    }
    const changes = difference(view.state.doc.toString(), wanted);
    view.dispatch({ changes, effects, userEvent: "rewrite", annotations: isolateHistory.of("full") });
    if (shown) reportCursor(view.state);
  }

  retain(ids: Uint32Array): void {
    for (const id of this.#parked.keys()) if (!ids.includes(id)) this.#parked.delete(id);
  }

  /** Selects without taking the focus. */
  point(span: Span): void {
    const { from, to } = rangeOf(this.#view.state.doc, span);
    this.#view.dispatch({
      selection: { anchor: from, head: to },
      userEvent: POINTED,
      effects: EditorView.scrollIntoView(from, { yMargin: 80 }),
    });
  }

  select(span: Span): void {
    this.point(span);
    // The pane may have been hidden until this very redraw, and a dialog may still be closing.
    this.#view.focus();
    requestAnimationFrame(() => document.activeElement === document.body && this.#view.focus());
  }

  setDiagnostics(diagnostics: Diagnostic[]): void {
    this.#needsTools ||= diagnostics.length > 0;
    if (!this.#needsTools) return;
    const view = this.#view;
    const file = view.state.facet(openFile)?.id;
    void equip(view).then(
      (tools) => view.state.facet(openFile)?.id === file && tools?.showDiagnostics(view, diagnostics),
    );
  }

  markLines(ranges: Uint32Array): void {
    this.#view.dispatch({ effects: markLines.of(ranges) });
  }
}
