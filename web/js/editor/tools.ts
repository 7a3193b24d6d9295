// What a first sight of the editor does not need: search, completion and squiggles. `waiting.ts` fetches it.

import { nextDiagnostic, previousDiagnostic } from "@codemirror/lint";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { type Extension, Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { completion } from "./completion.ts";

export { showDiagnostics } from "./diagnostics.ts";

export const tools: Extension = [
  completion,
  highlightSelectionMatches(),
  search({ top: true }),
  Prec.low(keymap.of([...searchKeymap, { key: "F8", run: nextDiagnostic, shift: previousDiagnostic }])),
];
