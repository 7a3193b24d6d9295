// The example that a first visit shows, and what `scripts/lib/opening.mjs` makes of it.

import source from "../../../static/examples/opal/M_Opal.dss";
import type { Stretch } from "../editor/host.ts";
import { assetUrl, fetchAsset } from "./assets.ts";
import { language } from "./language.ts";
import { isFirstVisit } from "./visit.ts";

export interface FirstScreen {
  html: string;
  colours: Stretch[];
  /** The bytes of the renderer's first order. */
  order: number[];
}

let text = source;
let compilation: Uint8Array | undefined;

async function fetchForFirstVisit(file: string): Promise<Response | undefined> {
  const response = isFirstVisit ? await fetch(assetUrl(`examples/${language()}/${file}`)) : undefined;
  return response?.ok ? response : undefined;
}

export async function loadOpening(): Promise<FirstScreen | undefined> {
  try {
    const [translated, compiled, screen] = await Promise.all([
      language() === "en" ? source : fetchAsset(`examples/${language()}/opening.dss`),
      fetchForFirstVisit("opening.bin").then((response) => response?.arrayBuffer()),
      fetchForFirstVisit("opening.json").then((response) => response?.json()),
    ]);
    if (translated === undefined) return undefined;
    text = translated;
    compilation = compiled && new Uint8Array(compiled);
    return screen;
  } catch {
    // The English text is built in, and the compiler can compile it.
    return undefined;
  }
}

export function openingExample(): string {
  return text;
}

export function openingCompilation(): Uint8Array | undefined {
  return compilation;
}
