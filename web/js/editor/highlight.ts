// Colours from the compiler's lexer, and the lines that an embed's author points at.

import { RangeSetBuilder, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { openFile } from "./host.ts";

/** How far before the view lexing starts, so that a keystroke costs the same in a file of any size. */
const LOOK_BEHIND = 20_000;

const marks = new Map<string, Decoration>();

function markOf(kind: string): Decoration {
  const mark = marks.get(kind) ?? Decoration.mark({ class: `token-${kind}` });
  marks.set(kind, mark);
  return mark;
}

function colour({ state, visibleRanges }: EditorView): DecorationSet {
  const file = state.facet(openFile);
  if (!file) return Decoration.none;
  const builder = new RangeSetBuilder<Decoration>();
  for (const { from, to } of visibleRanges) {
    const earliest = Math.max(0, from - LOOK_BEHIND);
    const start = Math.max(state.doc.lineAt(earliest).from, earliest - LOOK_BEHIND);
    for (const [first, last, kind] of file.host.highlight(file.path, state.sliceDoc(start, to), from - start)) {
      builder.add(Math.max(start + first, from), start + last, markOf(kind));
    }
  }
  return builder.finish();
}

export const highlighting = ViewPlugin.define(
  (view) => ({
    decorations: colour(view),
    update(update: ViewUpdate): void {
      const isOtherFile = update.state.facet(openFile) !== update.startState.facet(openFile);
      if (update.docChanged || update.viewportChanged || isOtherFile) this.decorations = colour(update.view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

/** The first and last line of each range, one after the other. */
export const markLines = StateEffect.define<Uint32Array>();

const markedLine = Decoration.line({ class: "marked-line" });

export const markedLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(lines, { effects, changes, newDoc }) {
    const ranges = effects.find((effect) => effect.is(markLines))?.value;
    if (!ranges) return lines.map(changes);
    const starts = new Set<number>();
    for (let index = 0; index < ranges.length; index += 2) {
      const last = Math.min(ranges[index + 1], newDoc.lines);
      for (let line = Math.max(ranges[index], 1); line <= last; line++) starts.add(newDoc.line(line).from);
    }
    return Decoration.set(
      [...starts].map((start) => markedLine.range(start)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});
