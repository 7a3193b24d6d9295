// A first visit's screen, as the build recorded it from the app: the editor and the picture work, and the other
// controls are disabled until the app replaces it.

import { hasLeftEarlyDraft, saveEarlyText } from "../drafts/index.ts";
import { startEarlyEditor } from "../editor/index.ts";
import { drawEarlyPicture, dropEarlyPicture } from "./early-picture.ts";
import type { FirstScreen } from "./opening.ts";
import { say } from "./words.ts";

/** `NARROW_PAGE` of `web/src/app`. Such a page opens on the source alone, which the outline in index.html shows. */
const NARROW = "(max-width: 860px)";

/** A renderer that never answers must not keep the app away. */
const PICTURE_PATIENCE_MS = 10_000;

const SIGNS_OF_USE = ["pointerdown", "keydown", "dragenter"];

function mount(html: string, outline: Element): void {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  // The Content-Security-Policy refuses style attributes in markup.
  for (const styled of template.content.querySelectorAll<HTMLElement>("[data-style]")) {
    styled.style.cssText = styled.dataset.style ?? "";
  }
  // The logo's address is the site's own.
  template.content.querySelector(".brand")?.prepend(...outline.querySelectorAll(".brand > img"));
  template.content.querySelector(".compile-status > .button")?.replaceChildren(say("page-loading"));
  outline.replaceChildren(template.content);
}

/** Resolves when the app's download would no longer hold up anything that the visitor is waiting for. */
export async function showFirstScreen(screen: FirstScreen | undefined): Promise<void> {
  const app = document.getElementById("app");
  if (!app?.querySelector(".editor")) return;
  // The app empties its element and fills it over several tasks, in which keys would be lost. So it does that unseen.
  const first = Object.assign(document.createElement("div"), { id: "first-screen" });
  first.append(...app.childNodes);
  app.before(first);
  if (screen && !matchMedia(NARROW).matches) mount(screen.html, first);

  const leave = (): void => {
    first.remove();
    // By then the app has taken the picture, if it shows the same example.
    setTimeout(dropEarlyPicture);
  };
  const host = { save: saveEarlyText, isLeft: hasLeftEarlyDraft, leave };
  startEarlyEditor(first.querySelector(".editor") ?? first, screen?.colours ?? [], host);

  const pane = first.querySelector<HTMLElement>(".preview");
  const canvas = pane?.querySelector<HTMLCanvasElement>(".preview-stage > canvas");
  if (!screen || !pane || !canvas) return;
  await new Promise((resolve) => {
    drawEarlyPicture(pane, canvas, Uint8Array.from(screen.order)).then(resolve);
    setTimeout(resolve, PICTURE_PATIENCE_MS);
    for (const sign of SIGNS_OF_USE) addEventListener(sign, resolve, { once: true, capture: true });
  });
}
