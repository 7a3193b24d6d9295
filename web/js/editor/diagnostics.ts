// Squiggles, with their messages and fixes.

import { diagnosticCount, type Diagnostic as Squiggle, setDiagnostics } from "@codemirror/lint";
import type { EditorView } from "@codemirror/view";
import type { Diagnostic, Label } from "../../api/js/types.ts";
import { button, element, prose } from "./dom.ts";
import { openFile, rangeOf } from "./host.ts";

function labelLink({ state }: EditorView, { location, message }: Label): HTMLElement {
  const place = `${location.file.split("/").at(-1)}:${location.line}`;
  const reveal = () => state.facet(openFile)?.host.reveal(JSON.stringify(location));
  return button("tip-label", reveal, element("span", "tip-place", place), prose("", message));
}

export function showDiagnostics(view: EditorView, diagnostics: Diagnostic[]): void {
  const { state } = view;
  // Each dispatch makes the editor measure itself.
  if (diagnostics.length === 0 && diagnosticCount(state) === 0) return;
  const squiggles = diagnostics.map(
    ({ code, severity, message, help, fixes = [], labels = [], ...span }): Squiggle => ({
      ...rangeOf(state.doc, span),
      severity,
      message,
      renderMessage: () => {
        const links = labels.map((label) => labelLink(view, label));
        return element("div", "", prose("tip-text", `${code}: ${message}`), ...links, prose("tip-help", help));
      },
      actions: (state.readOnly ? [] : fixes).map((fix) => ({
        name: fix.title.replaceAll("`", ""),
        apply: () => state.facet(openFile)?.host.applyFix(JSON.stringify(fix)),
      })),
    }),
  );
  view.dispatch(setDiagnostics(state, squiggles));
}
