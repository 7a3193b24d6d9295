// Shows the source that the preview runs for a function of the engine. It is no file of the project, so it opens
// over the page, and cannot be edited.

import { defaultKeymap } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import { drawSelection, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { say } from "../page/words.ts";
import type { LibraryFunction } from "./answers.ts";
import { button, element } from "./dom.ts";
import { highlighting } from "./highlight.ts";
import { type EditorHost, openFile, rangeOf } from "./host.ts";

/** Room for the comments above the function. */
const MARGIN_PIXELS = 90;

export function showLibraryFunction(shown: LibraryFunction, host: EditorHost): void {
  const { name, text, location, declaration, isApproximate } = shown;
  const title = say("library-title", { name });
  const extensions = [
    lineNumbers(),
    drawSelection(),
    highlighting,
    openFile.of({ host, id: 0, path: location.file }),
    EditorState.readOnly.of(true),
    EditorView.contentAttributes.of({ "aria-label": location.file, tabindex: "0" }),
    // Escape is the dialog's.
    keymap.of(defaultKeymap.filter(({ key }) => key !== "Escape")),
  ];
  const code = element("div", "library-code");
  const view = new EditorView({ parent: code, state: EditorState.create({ doc: text, extensions }) });

  const dialog = Object.assign(document.createElement("dialog"), { className: "dialog wide", ariaLabel: title });
  dialog.setAttribute("closedby", "any");
  const goToDeclaration = (): void => {
    dialog.close();
    host.reveal(JSON.stringify(declaration));
  };
  const toDeclaration = button("button", goToDeclaration, say("library-declaration"));
  const close = button("button", () => dialog.close(), say("library-close"));
  const note = element("p", "help", isApproximate ? say("library-approximate") : say("library-exact"));
  dialog.append(
    element("div", "dialog-head", element("h2", "", title)),
    element("div", "dialog-body", code, note, element("p", "dialog-actions", toDeclaration, " ", close)),
  );
  dialog.addEventListener("close", () => {
    view.destroy();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();

  const { from, to } = rangeOf(view.state.doc, location);
  const effects = EditorView.scrollIntoView(from, { y: "start", yMargin: MARGIN_PIXELS });
  view.dispatch({ selection: { anchor: from, head: to }, effects });
  view.focus();
}
