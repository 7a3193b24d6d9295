// What the Preview pane needs of the browser: the renderer's worker, and decoded images.

import { assetUrl } from "./assets.ts";
import { download } from "./download.ts";

/** More pixels than this cost frames and show nothing new. */
const MAX_PIXELS = 2e6;

export function startRenderer(): Worker {
  return new Worker(assetUrl("preview.js"), { type: "module" });
}

/** The width and the height to draw at; both 0 for a canvas that takes no room. */
export function deviceSize({ clientWidth, clientHeight }: HTMLCanvasElement): number[] {
  const area = clientWidth * clientHeight;
  const scale = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / area));
  return [clientWidth, clientHeight].map((side) => (area > 0 ? Math.max(1, Math.round(side * scale)) : 0));
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Says whether the browser can hand a canvas to a worker. */
export function giveCanvas(worker: Worker, canvas: HTMLCanvasElement): boolean {
  const offscreen = canvas.transferControlToOffscreen?.();
  if (offscreen) worker.postMessage(offscreen, [offscreen]);
  return Boolean(offscreen);
}

export function savePicture(button: Element, name: string): void {
  const canvas = button.closest(".preview")?.querySelector<HTMLCanvasElement>(".preview-stage > canvas");
  canvas?.toBlob((png) => png && download(png, name));
}

/**
 * The image within `maxSide`, and as a square; nothing if the bytes hold none.
 * Rejects only when the library for TGA cannot be fetched.
 */
export async function decodeImage(
  bytes: Uint8Array<ArrayBuffer>,
  isTga: boolean,
  maxSide: number,
  squareSide: number,
): Promise<ImageBitmap[] | undefined> {
  const library = isTga ? await import("./tga.ts") : undefined;
  try {
    const tga = await library?.decodeTga(bytes, { detectAmbiguousAlphaChannel: true });
    const pixels = tga && new ImageData(new Uint8ClampedArray(tga.image.data), tga.image.width, tga.image.height);
    const source = pixels ?? new Blob([bytes]);
    return [await within(source, maxSide), await bitmapOf(source, squareSide, squareSide)];
  } catch {
    return undefined;
  }
}

async function within(source: ImageBitmapSource, maxSide: number): Promise<ImageBitmap> {
  const whole = await bitmapOf(source);
  const scale = maxSide / Math.max(whole.width, whole.height);
  if (scale >= 1) return whole;
  const [width, height] = [whole.width, whole.height].map((side) => Math.max(1, Math.round(side * scale)));
  whole.close();
  return bitmapOf(source, width, height);
}

/** Keeps the stored values, since a texture may hold normals or masks. */
function bitmapOf(source: ImageBitmapSource, resizeWidth?: number, resizeHeight?: number): Promise<ImageBitmap> {
  const size = { resizeWidth, resizeHeight, resizeQuality: "high" } as const;
  return createImageBitmap(source, { premultiplyAlpha: "none", colorSpaceConversion: "none", ...size });
}
