// The page's entry point. It starts the Rust app, and exports what `web/src/js.rs` imports.

import { assetUrl, keepOffline } from "./page/assets.ts";
import { acceptDecimalMarks } from "./page/decimals.ts";
import { isEmbedded } from "./page/embed.ts";
import { showFirstScreen } from "./page/first-screen.ts";
import { showNotStarted } from "./page/not-started.ts";
import { type FirstScreen, loadOpening } from "./page/opening.ts";
import { placePopovers } from "./page/popovers.ts";
import { startTheme } from "./page/theme.ts";
import { catchPastes } from "./page/unreal.ts";
import { isFirstVisit } from "./page/visit.ts";
import { loadWords, say } from "./page/words.ts";

export {
  deleteDraft,
  earlyDraft,
  leaveDraftsBut,
  listDrafts,
  newDraft,
  openDraft,
  saveDraft,
  watchDrafts,
} from "./drafts/index.ts";
export { Editor } from "./editor/index.ts";
export { assetUrl, fetchAsset, keepOffline, startWorker } from "./page/assets.ts";
export { copyText, formatTime, scrollToMatch } from "./page/browser.ts";
export { keepCurrentInView } from "./page/current.ts";
export { takeEarlyPicture } from "./page/early-picture.ts";
export { reportEdit, reportVerdict } from "./page/embed.ts";
export { downloadZip, pickFiles, watchFiles } from "./page/files.ts";
export { language } from "./page/language.ts";
export { judgeLesson } from "./page/lessons.ts";
export { lexMarkdown } from "./page/markdown.ts";
export { openingCompilation, openingExample } from "./page/opening.ts";
export { decodeImage, deviceSize, giveCanvas, prefersStillness, savePicture, startRenderer } from "./page/preview.ts";
export { rewrite } from "./page/rewrite.ts";
export { toggleTheme } from "./page/theme.ts";
export { sendToUnreal, watchPastes } from "./page/unreal.ts";
export { chooseLanguage, say } from "./page/words.ts";

startTheme();
placePopovers();
acceptDecimalMarks();
if (!isEmbedded) catchPastes();
document.querySelector(".page")?.classList.toggle("embedded", isEmbedded);

function showStatus(text: string): void {
  const status = document.getElementById("loading");
  if (status) status.textContent = text;
}

/** The first screen has no place for a status, and would look as if nothing were wrong. */
function showFailure(text: string): void {
  const notice = Object.assign(document.createElement("p"), { className: "notice problem", role: "alert" });
  notice.append(text);
  document.querySelector(".notices")?.append(notice);
  showStatus(text);
}

async function startApp(screen: FirstScreen | undefined): Promise<void> {
  document.title = say("page-title");
  document.querySelector(".brand-name span")?.replaceChildren(say("toolbar-brand"));
  document.querySelector(".loading > section")?.setAttribute("aria-label", say("pane-source"));
  showStatus(say("page-loading"));
  if (isFirstVisit) await showFirstScreen(screen);
  try {
    const app: { default(): Promise<unknown> } = await import(assetUrl("page.js"));
    await app.default();
  } catch (error) {
    showFailure(say("page-not-loaded", { cause: String(error) }));
    // If the browser has cached a broken file, the next load gets the checked copy in its place.
    if (!isEmbedded) keepOffline();
  }
}

Promise.all([loadOpening(), loadWords()]).then(([screen]) => startApp(screen), showNotStarted);
