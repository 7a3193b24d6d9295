// Squiggles, with their messages and fixes.

import { diagnosticCount, forEachDiagnostic, type Diagnostic as Squiggle, setDiagnostics } from "@codemirror/lint";
import type { EditorView } from "@codemirror/view";
import { element, prose } from "./dom.ts";
import { openFile, rangeOf, type Span } from "./host.ts";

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

/** Applies the first fix on the cursor's line. */
export function quickFix(view: EditorView): boolean {
  const line = view.state.doc.lineAt(view.state.selection.main.head);
  let isFixed = false;
  forEachDiagnostic(view.state, ({ actions }, from, to) => {
    if (isFixed || !actions?.length || from > line.to || to < line.from) return;
    actions[0].apply(view, from, to);
    isFixed = true;
  });
  return isFixed;
}
