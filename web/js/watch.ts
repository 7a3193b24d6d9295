// Runs while the far larger main.js is still on its way.

import { showNotStarted } from "./page/not-started.ts";
import { isFirstVisit } from "./page/visit.ts";

const beside = (file: string): string => new URL(file, import.meta.url).href;

function preload(attributes: Partial<HTMLLinkElement>): void {
  document.head.append(Object.assign(document.createElement("link"), attributes));
}

// A first visit's screen needs none of the app, whose download would only hold it up.
if (!isFirstVisit) {
  preload({ rel: "modulepreload", href: beside("page.js") });
  preload({ rel: "preload", href: beside("page_bg.wasm"), as: "fetch", crossOrigin: "" });
}

// main.js cannot say that it did not start. A second import of it only learns how the first went.
import(beside("main.js")).catch(showNotStarted);
