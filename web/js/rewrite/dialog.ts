// The page's kind of dialog, made here so that a first visit need not download these.

import { button, element, prose } from "../editor/dom.ts";
import type { Context, Outcome } from "./context.ts";

type Close = (outcome?: Outcome) => void;

export function warning(text: string, help: string): HTMLElement {
  return element("div", "rewrite-warning", prose("", text), prose("help", help));
}

/** Resolves with the outcome that it is closed with, which is an empty one if it is dismissed. */
export function showDialog(
  { say }: Context,
  title: string,
  className: string,
  content: (close: Close) => Node[],
): Promise<Outcome> {
  const dialog = document.createElement("dialog");
  let outcome: Outcome = {};
  const close: Close = (chosen = {}) => {
    outcome = chosen;
    dialog.close();
  };
  const dismiss = Object.assign(
    button("icon-button", () => close(), "✕"),
    { ariaLabel: say("rewrite-close") },
  );
  const head = element("div", "dialog-head", element("h2", "", title), dismiss);
  Object.assign(dialog, { className, ariaLabel: title }).setAttribute("closedby", "any");
  dialog.append(head, element("div", "dialog-body", ...content(close)));
  document.body.classList.remove("converting");
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(outcome);
    });
  });
}
