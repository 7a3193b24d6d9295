// Squiggles, with their messages and fixes.

import { diagnosticCount, type Diagnostic as Squiggle, setDiagnostics } from "@codemirror/lint";
import type { EditorView } from "@codemirror/view";
import { element, prose } from "./dom.ts";
import { openFile, rangeOf, type Span, spanOf } from "./host.ts";

export interface Diagnostic extends Span {
  code: string;
  severity: "error" | "warning" | "info";
  message: string;
  help: string;
  fixes?: { title: string }[];
}

export function showDiagnostics(view: EditorView, diagnostics: Diagnostic[]): void {
  const { state } = view;
  // Each dispatch makes the editor measure itself.
  if (diagnostics.length === 0 && diagnosticCount(state) === 0) return;
  const squiggles = diagnostics.map(
    ({ code, severity, message, help, fixes = [], ...span }): Squiggle => ({
      ...rangeOf(state.doc, span),
      severity,
      message,
      renderMessage: () => element("div", "", prose("tip-text", `${code}: ${message}`), prose("tip-help", help)),
      actions: (state.readOnly ? [] : fixes).map((fix) => ({
        name: fix.title.replaceAll("`", ""),
        apply: () => state.facet(openFile)?.host.applyFix(JSON.stringify(fix)),
      })),
    }),
  );
  view.dispatch(setDiagnostics(state, squiggles));
}

/** Asks for the first fix on the cursor's line. The app chooses it, since the squiggles may be of an older text. */
export function quickFix({ state }: EditorView): boolean {
  const file = state.facet(openFile);
  if (!file || state.readOnly) return false;
  const { head } = state.selection.main;
  file.host.fixLine(JSON.stringify({ file: file.path, ...spanOf(state.doc, head, head) }));
  return true;
}
