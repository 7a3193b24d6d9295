// Fetches `tools.ts` when the editor first gets the focus, and keeps the keys that are pressed for it meanwhile.

import { Compartment, type Extension, Prec, StateField } from "@codemirror/state";
import { EditorView, type KeyBinding, keymap, runScopeHandlers } from "@codemirror/view";
import { onDemand } from "../page/on-demand.ts";
import { say } from "../page/words.ts";
import { element } from "./dom.ts";

type Tools = typeof import("./tools.ts");

const download = onDemand<Tools>("editor-tools.js");
const slot = new Compartment();
let arrived: Tools | undefined;

/** Puts the tools into the view's present state. Gives nothing if they cannot be fetched, and the next call tries again. */
export async function equip(view: EditorView): Promise<Tools | undefined> {
  arrived ??= await download().catch(() => undefined);
  if (!arrived || slot.get(view.state) === arrived.tools) return arrived;
  const offersCompletions = view.hasFocus && view.state.field(isTyping);
  view.dispatch({ effects: slot.reconfigure(arrived.tools) });
  if (offersCompletions) view.dispatch({ userEvent: "input.type" });
  return arrived;
}

const isTyping = StateField.define({
  create: () => false,
  update: (was, it) => (it.selection || it.docChanged ? it.isUserEvent("input.type") : was),
});

/** The key that the keymap is being asked about, which its commands are not told. */
let pressed: KeyboardEvent;

function pressLater(view: EditorView): true {
  const event = pressed;
  const { doc } = view.state;
  void equip(view).then((tools) => {
    if (tools && view.hasFocus && view.state.doc === doc) runScopeHandlers(view, event, "editor");
  });
  return true;
}

/** Until the key's own field is there, a plain one takes what is typed or pasted, which would else edit the source. */
function askLater(view: EditorView, label: string): true {
  const event = pressed;
  const field = Object.assign(document.createElement("input"), { className: "cm-textfield", placeholder: label });
  field.ariaLabel = label;
  const status = Object.assign(element("span", ""), { role: "status" });
  const panel = element("div", "cm-panels early-panel", field, status);
  let isSubmitted = false;
  field.onkeydown = (key) => {
    if (key.key === "Enter") isSubmitted = !key.isComposing;
    if (key.key === "Escape") view.focus();
  };
  field.onblur = () => setTimeout(() => document.activeElement !== field && panel.remove());
  view.dom.prepend(panel);
  field.focus();

  void equip(view).then((tools) => {
    if (!tools) status.append(say("editor-tools-not-loaded"));
    if (!tools || document.activeElement !== field) return;
    view.focus();
    panel.remove();
    runScopeHandlers(view, event, "editor");
    const real = document.activeElement;
    if (!(real instanceof HTMLInputElement) || !field.value) return;
    real.value = field.value;
    real.dispatchEvent(new Event("change"));
    if (isSubmitted) real.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", keyCode: 13, bubbles: true }));
  });
  return true;
}

const findLater = (view: EditorView): true => askLater(view, say("editor-find"));

const KEYS: KeyBinding[] = [
  { key: "Mod-f", run: findLater },
  { key: "F3", run: findLater, shift: findLater },
  { key: "Mod-g", run: findLater, shift: findLater },
  { key: "Mod-Alt-g", run: (view) => askLater(view, say("editor-go-to-line")) },
  { key: "Ctrl-Space", run: pressLater },
  { mac: "Alt-`", run: pressLater },
  { mac: "Alt-i", run: pressLater },
  { key: "F8", run: pressLater, shift: pressLater },
];

const waiting: Extension = [
  isTyping,
  Prec.low(keymap.of(KEYS)),
  EditorView.domEventObservers({
    focus: (_, view) => void equip(view),
    keydown(event) {
      pressed = event;
    },
  }),
];

/** For a new state. */
export function toolsIfArrived(): Extension {
  return slot.of(arrived?.tools ?? waiting);
}

/** For a state that was put aside, perhaps before they came. */
export function equipIfArrived(view: EditorView): void {
  if (arrived) void equip(view);
}
