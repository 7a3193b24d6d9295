// The opening example's picture, drawn by the renderer before the app has arrived. The app then takes it over.

import { deviceSize, giveCanvas, prefersStillness, startRenderer } from "./preview.ts";

interface EarlyPicture {
  canvas: HTMLCanvasElement;
  worker: Worker;
}

let early: (EarlyPicture & { isDrawn: boolean; stopListening: () => void }) | undefined;

/**
 * Resolves once the picture is up, or cannot be. `order` is the app's first one for this example; the messages are
 * those of `web/preview/src/protocol.rs`.
 */
export function drawEarlyPicture(pane: HTMLElement, canvas: HTMLCanvasElement, order: Uint8Array): Promise<void> {
  const worker = startRenderer();
  const sizes = new ResizeObserver(() => worker.postMessage([order, prefersStillness(), ...deviceSize(canvas)]));
  const listening = new AbortController();
  const stopListening = (): void => {
    sizes.disconnect();
    listening.abort();
  };
  const picture = { canvas, worker, isDrawn: false, stopListening };
  early = picture;

  return new Promise((resolve) => {
    const follow = ({ data: [, state] }: MessageEvent<[Uint8Array, string?]>): void => {
      if (!state) return;
      picture.isDrawn = state === "drawn";
      // What went wrong is for the app to find again, and to put into words.
      pane.dataset.state = picture.isDrawn ? "drawn" : "waiting";
      if (state !== "waiting") resolve();
    };
    const begin = (): void => {
      worker.addEventListener("message", follow, listening);
      if (giveCanvas(worker, canvas)) sizes.observe(canvas);
      else resolve();
    };
    worker.addEventListener("message", begin, { once: true, signal: listening.signal });
    worker.addEventListener("error", () => resolve(), listening);
  });
}

/** The first screen stays in view for a moment after its canvas has left it. */
function leaveStill(canvas: HTMLCanvasElement): void {
  const still = canvas.cloneNode() as HTMLCanvasElement;
  if (canvas.width > 0 && canvas.height > 0) still.getContext("2d")?.drawImage(canvas, 0, 0, still.width, still.height);
  canvas.replaceWith(still);
}

/** Gives the picture away once, and only if it is drawn. */
export function takeEarlyPicture(): EarlyPicture | undefined {
  if (!early?.isDrawn) return undefined;
  const taken = early;
  early = undefined;
  taken.stopListening();
  leaveStill(taken.canvas);
  return taken;
}

/** Ends a picture that was not taken. */
export function dropEarlyPicture(): void {
  early?.stopListening();
  early?.worker.terminate();
  early = undefined;
}
