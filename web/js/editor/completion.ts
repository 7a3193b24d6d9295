// The list of completions, and the keys that take one.

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  closeCompletion,
  currentCompletions,
  selectedCompletionIndex,
} from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import { ask } from "./ask.ts";
import { prose } from "./dom.ts";
import { completeEngineFunction } from "./engine-completion.ts";
import { rangeOf } from "./host.ts";

/** Whether a word has begun or has to follow. A quote counts only where it opens a string. */
function startsWord(context: CompletionContext): boolean {
  const { from } = context.state.doc.lineAt(context.pos);
  if (context.matchBefore(/"$/)) return context.state.sliceDoc(from, context.pos).split('"').length % 2 === 0;
  return context.matchBefore(/(?:\b[A-Za-z_]\w*|[\w)\]]\.|::|[@#])$/) !== null;
}

async function complete(context: CompletionContext): Promise<CompletionResult | null> {
  if (!context.explicit && !startsWord(context)) return null;
  const answer = await ask(context.state, "completion", context.pos);
  if (!answer) return null;
  const options = answer.items.map(({ label, kind, detail, doc, insert }, index) => ({
    label,
    type: kind,
    detail,
    apply: insert ?? undefined,
    info: doc ? () => prose("tip-help", doc) : undefined,
    // Among equally good matches the core's order stands: the nearest first.
    sortText: String(index).padStart(6, "0"),
  }));
  return { from: rangeOf(context.state.doc, answer.location).from, options, validFor: /^\w*$/ };
}

/** Semantics, the values of settings and 1.x's keywords mean the same in any letter case. */
function isTyped({ state }: EditorView, { label, type }: Completion): boolean {
  const { head } = state.selection.main;
  const start = Math.max(head - label.length, 0);
  const typed = state.sliceDoc(start, head);
  if (/\w/.test(state.sliceDoc(Math.max(start - 1, 0), start))) return false;
  return type === "enum" || type === "keyword" ? typed.toLowerCase() === label.toLowerCase() : typed === label;
}

/** After a whole word Enter is a line break, unless another entry has been picked with the arrow keys. */
function closeAfterWholeWord(view: EditorView): false {
  const options = currentCompletions(view.state);
  const selected = selectedCompletionIndex(view.state);
  const candidates = selected ? options.slice(selected, selected + 1) : options;
  if (candidates.some((option) => isTyped(view, option))) closeCompletion(view);
  return false;
}

export const completion: Extension = [
  Prec.highest(
    keymap.of([
      { key: "Enter", run: closeAfterWholeWord },
      { key: "Tab", run: acceptCompletion },
    ]),
  ),
  autocompletion({ override: [complete, completeEngineFunction], icons: false }),
];
