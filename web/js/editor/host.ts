// What the editor knows of the app, and the positions that the two exchange.

import { Facet, type Text } from "@codemirror/state";
import type { Location } from "../../api/js/types.ts";

export type { Location };
export type Span = Omit<Location, "file">;

export type Stretch = [from: number, to: number, kind: string];

/** Made in `web/src/panes/source/editor.rs`. Locations and fixes go there as JSON. */
export interface EditorHost {
  change(file: number, text: string): void;
  /** In place of `change`, for an undo or a redo. */
  retrace(file: number, text: string): void;
  rewrite(command: "format" | "migrateFile" | "migrateProject" | "references" | "rename"): void;
  moveCursor(location: string): void;
  reveal(location: string): void;
  applyFix(fix: string): void;
  fixLine(location: string): void;
  ask(query: string, path: string, line: number, column: number, answer: (value: unknown) => void): void;
  /** The coloured stretches of `text` that end after `from`. */
  highlight(path: string, text: string, from: number): Stretch[];
}

export interface OpenFile {
  host: EditorHost;
  id: number;
  path: string;
}

/** Absent while the editor runs ahead of the app. */
export const openFile = Facet.define<OpenFile, OpenFile | undefined>({ combine: (values) => values[0] });

/** A position past the end of its line or of the text is clamped. */
function offsetAt(doc: Text, line: number, column: number): number {
  if (line > doc.lines) return doc.length;
  const { from, to } = doc.line(Math.max(line, 1));
  return Math.min(from + Math.max(column, 1) - 1, to);
}

export function rangeOf(doc: Text, span: Span): { from: number; to: number } {
  const from = offsetAt(doc, span.line, span.column);
  return { from, to: Math.max(from, offsetAt(doc, span.endLine, span.endColumn)) };
}

export function spanOf(doc: Text, from: number, to: number): Span {
  const [first, last] = [doc.lineAt(from), doc.lineAt(to)];
  return { line: first.number, column: from - first.from + 1, endLine: last.number, endColumn: to - last.from + 1 };
}
