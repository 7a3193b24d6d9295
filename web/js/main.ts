// The page's entry point. It starts the Rust app, and exports what `web/src/js.rs` imports.

import { startEarlyEditor } from "./editor/index.ts";
import { assetUrl } from "./page/assets.ts";
import { hasDrafts } from "./page/drafts.ts";
import { isEmbedded } from "./page/embed.ts";
import { placePopovers } from "./page/popovers.ts";
import { startTheme } from "./page/theme.ts";

export { Editor, hasEarlyEditor } from "./editor/index.ts";
export { assetUrl, fetchAsset, keepOffline, startWorker } from "./page/assets.ts";
export { copyText, formatTime, scrollToMatch } from "./page/browser.ts";
export { claimDraft, newDraftId } from "./page/drafts.ts";
export { reportEdit } from "./page/embed.ts";
export { downloadZip, pickFiles, watchFiles } from "./page/files.ts";
export { lexMarkdown } from "./page/markdown.ts";
export { toggleTheme } from "./page/theme.ts";

startTheme();
placePopovers();
document.querySelector(".page")?.classList.toggle("embedded", isEmbedded);

// A first visit can be typed in before any WebAssembly has arrived. A link or a draft needs the app to read it.
const earlyParent = document.getElementById("early-editor");
if (earlyParent && !isEmbedded && !location.hash && !hasDrafts()) startEarlyEditor(earlyParent);

import(assetUrl("page.js"))
  .then((app: { default(): Promise<unknown> }) => app.default())
  .catch((error: unknown) => {
    const status = document.getElementById("loading");
    if (status) status.textContent = `The playground could not be loaded (${error}). Check the connection and reload.`;
  });
