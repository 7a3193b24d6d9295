// Colours from the compiler's lexer, and the lines that an embed's author points at.

import { type Extension, RangeSetBuilder, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { openFile, type Stretch } from "./host.ts";

/** How far before the view lexing starts, so that a keystroke costs the same in a file of any size. */
const LOOK_BEHIND = 20_000;

/** How much further back the start of a block comment is looked for. */
const COMMENT_LOOK_BEHIND = 200_000;

const marks = new Map<string, Decoration>();

function markOf(kind: string): Decoration {
  const mark = marks.get(kind) ?? Decoration.mark({ class: `token-${kind}` });
  marks.set(kind, mark);
  return mark;
}

/** The start of a line at about `earliest`, or of the one that opens a block comment around it. */
function lexingStart(doc: Text, earliest: number): number {
  const before = doc.sliceString(Math.max(0, earliest - COMMENT_LOOK_BEHIND), earliest);
  const opening = before.indexOf("/*", before.lastIndexOf("*/") + 1);
  const place = opening < 0 ? earliest : earliest - before.length + opening;
  return Math.max(doc.lineAt(place).from, place - LOOK_BEHIND);
}

/** `anchor` is a place before the view that no token spans, if one is known. Gives such a place too. */
function colour(
  { state, visibleRanges }: EditorView,
  anchor?: number,
): { decorations: DecorationSet; anchor?: number } {
  const file = state.facet(openFile);
  if (!file) return { decorations: Decoration.none };
  const builder = new RangeSetBuilder<Decoration>();
  for (const { from, to } of visibleRanges) {
    const earliest = Math.max(0, from - LOOK_BEHIND);
    const start =
      anchor !== undefined && earliest <= anchor && anchor <= from ? anchor : lexingStart(state.doc, earliest);
    const stretches = file.host.highlight(file.path, state.sliceDoc(start, to), from - start);
    for (const [first, last, kind] of stretches) {
      builder.add(Math.max(start + first, from), start + last, markOf(kind));
    }
    const startsAfresh = state.doc.lineAt(from).from === from && start + (stretches[0]?.[0] ?? Infinity) >= from;
    if (from === visibleRanges[0].from) anchor = startsAfresh ? from : undefined;
  }
  return { decorations: builder.finish(), anchor };
}

export const highlighting = ViewPlugin.define(
  (view) => ({
    coloured: colour(view),
    update(update: ViewUpdate): void {
      const isOtherFile = update.state.facet(openFile) !== update.startState.facet(openFile);
      if (!update.docChanged && !update.viewportChanged && !isOtherFile) return;
      const { anchor } = this.coloured;
      const isAnchored = !isOtherFile && anchor !== undefined && !update.changes.touchesRange(0, anchor);
      this.coloured = colour(update.view, isAnchored ? anchor : undefined);
    },
  }),
  { decorations: (plugin) => plugin.coloured.decorations },
);

/** For an editor that runs ahead of the lexer: the colours of its first text, which move along with the edits. */
export function firstColours(stretches: Stretch[]): Extension {
  return StateField.define<DecorationSet>({
    create: () => Decoration.set(stretches.map(([from, to, kind]) => markOf(kind).range(from, to))),
    update: (colours, { changes }) => colours.map(changes),
    provide: (field) => EditorView.decorations.from(field),
  });
}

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
