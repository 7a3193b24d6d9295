// The libraries that only opening and downloading need.

import { onDemand } from "../on-demand.ts";

export const zipLibrary = onDemand<typeof import("../../zip.ts")>("zip.js");

/** `web/src/bin/decoder.rs`. */
interface Decoder {
  default(): Promise<unknown>;
  decode(bytes: Uint8Array): [text: string, guess?: string];
}

const decoder = onDemand<Decoder>("decoder.js", (library) => library.default());

/** `guess` names the encoding, unless the bytes were sound Unicode. */
export async function decode(bytes: Uint8Array): Promise<{ text: string; guess?: string }> {
  const [text, guess] = (await decoder()).decode(bytes);
  return { text, guess };
}
