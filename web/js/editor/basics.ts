// What makes CodeMirror an editor of C-like code, with no help from the app.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete?early";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentService, indentUnit } from "@codemirror/language";
import { selectNextOccurrence, selectSelectionMatches } from "@codemirror/search?early";
import { countColumn, EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";

const INDENT = "    ";

/** Someone who tabbed into the editor tabs on through it. After a click or an edit, Tab indents. */
let isEngaged = false;

function indent(view: EditorView): boolean {
  if (!isEngaged || view.state.readOnly) return false;
  if (view.state.selection.ranges.some((range) => !range.empty)) return indentMore(view);
  view.dispatch(view.state.replaceSelection(INDENT), { userEvent: "input", scrollIntoView: true });
  return true;
}

const tabKey: Extension = [
  keymap.of([{ key: "Tab", run: indent, shift: (view) => isEngaged && indentLess(view) }]),
  EditorView.domEventObservers({
    pointerdown() {
      isEngaged = true;
    },
    beforeinput() {
      isEngaged = true;
    },
    keydown(event) {
      if (event.key === "Escape") isEngaged = false;
      else if (event.key === "Enter" || event.key.length === 1 || event.key.startsWith("Arrow")) isEngaged = true;
    },
    blur() {
      isEngaged = false;
    },
  }),
];

/** As deep as the last line with text, one deeper after an opening bracket and one less before a closing brace. */
const indentation = indentService.of((context, position) => {
  const { doc, tabSize } = context.state;
  const line = doc.lineAt(position);
  const start = context.simulatedBreak === position ? position : line.from;
  let before = doc.sliceString(line.from, start);
  for (let number = line.number - 1; number > 0 && !before.trim(); number--) before = doc.line(number).text;
  const opens = /[{([]\s*(\/\/.*)?$/.test(before);
  const closes = /^\s*\}/.test(context.textAfterPos(start));
  const depth = countColumn(before, tabSize, Math.max(before.search(/\S/), 0));
  return Math.max(0, depth + (Number(opens) - Number(closes)) * context.unit);
});

/** Typing over coloured text, Chromium would keep its colour in a `style` attribute, which the page's policy forbids. */
function typeOverSelection({ inputType, data, isComposing }: InputEvent, view: EditorView): boolean {
  const { state } = view;
  const { from, to } = state.selection.main;
  const isSelected = from < to && !getSelection()?.isCollapsed;
  if (inputType !== "insertText" || !data || isComposing || !isSelected || state.readOnly) return false;
  const insert = () => state.update(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  const isHandled = state.facet(EditorView.inputHandler).some((handle) => handle(view, from, to, data, insert));
  if (!isHandled) view.dispatch(insert());
  return true;
}

export const basics: Extension = [
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  drawSelection(),
  history(),
  bracketMatching(),
  closeBrackets(),
  indentOnInput(),
  indentUnit.of(INDENT),
  indentation,
  EditorState.allowMultipleSelections.of(true),
  EditorState.languageData.of(() => [
    {
      commentTokens: { line: "//", block: { open: "/*", close: "*/" } },
      closeBrackets: { brackets: ["(", "[", "{", '"'] },
      indentOnInput: /^\s*\}$/,
    },
  ]),
  EditorView.contentAttributes.of({ tabindex: "0" }),
  // Dropped files are opened by the page, not pasted into the text.
  EditorView.domEventHandlers({ drop: (event) => event.dataTransfer?.types.includes("Files") }),
  EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
  tabKey,
  keymap.of([
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
    // These two decide what the next key replaces, so they cannot wait for the rest of the search.
    { key: "Mod-d", run: selectNextOccurrence, preventDefault: true },
    { key: "Mod-Shift-l", run: selectSelectionMatches },
    // Work is saved as it is typed; the browser's Save Page would only get in the way.
    { key: "Mod-s", run: () => true },
  ]),
];
