// The files of this release, which all lie beside this script.

import { language } from "./language.ts";

export function assetUrl(path: string): string {
  return new URL(path, import.meta.url).href;
}

export async function fetchAsset(path: string): Promise<string | undefined> {
  const response = await fetch(assetUrl(path));
  return response.ok ? response.text() : undefined;
}

let compiler: Worker | undefined;

/** The worker reads its language from its name, which leaves its address the same for all. */
export function startWorker(): Worker {
  compiler = new Worker(assetUrl("compiler.js"), { type: "module", name: language() });
  return compiler;
}

export function warmCompiler(): void {
  compiler?.postMessage("warm");
}

let isKept = false;

/** A Preview pane that is scrolled out of view waits for ever. */
const PICTURE_PATIENCE_MS = 10_000;
const POLL_MS = 100;

async function pictureSettles(): Promise<void> {
  for (let waited = 0; waited < PICTURE_PATIENCE_MS; waited += POLL_MS) {
    if (!document.querySelector(".pane:not([hidden]) .preview[data-state=waiting]")) return;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** Stores the release for offline use, after the picture, so that it competes with nothing that is awaited. */
export function keepOffline(): void {
  if (isKept) return;
  isKept = true;
  // Where service workers are missing or forbidden, the page simply needs the network.
  pictureSettles()
    .then(() => navigator.serviceWorker?.register(assetUrl(`../sw.js?lang=${language()}`)))
    .catch(() => {});
}
