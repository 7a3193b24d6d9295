// Loads a script on first use.

import { assetUrl } from "./assets.ts";

/** A library did not arrive, which says nothing about the user's file. */
export class LibraryMissing extends Error {}

export function onDemand<Library>(
  file: string,
  start?: (library: Library) => Promise<unknown>,
): () => Promise<Library> {
  let loading: Promise<Library> | undefined;
  let failures = 0;
  async function load(): Promise<Library> {
    try {
      // Browsers remember a failed import by its address, so each new attempt needs another.
      const library: Library = await import(assetUrl(failures > 0 ? `${file}?attempt=${failures}` : file));
      await start?.(library);
      return library;
    } catch (cause) {
      failures++;
      loading = undefined;
      throw new LibraryMissing(file, { cause });
    }
  }
  return () => {
    loading ??= load();
    return loading;
  };
}
