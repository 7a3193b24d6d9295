// Loads the compiler in a worker: its first part at once, and those of `scripts/lib/parts.mjs` when they are wanted.

import { fetchWords } from "./worker-words.ts";

/** Filled in by `scripts/bundle.mjs`. */
declare const PARTS: string[];

type Compiler = typeof import("../api/js/worker.js");

export const LAST_PART = PARTS.length;

interface Loaded {
  compiler: Compiler;
  words: InstanceType<Compiler["Words"]>;
  /** Loads the parts up to this one, where the first is 0. After a failure, the next call tries again. */
  loadUpTo(last: number): Promise<void>;
}

const beside = (file: string): string => new URL(file, import.meta.url).href;

export async function loadCompiler(): Promise<Loaded> {
  const compiler: Compiler = await import(beside("worker.js"));
  const [first, ...texts] = await Promise.all([
    compiler.default(),
    fetchWords("compiler.ftl"),
    fetchWords("fixes.txt"),
  ]);
  const linked = { ...first };
  const loads: (Promise<void> | undefined)[] = [Promise.resolve()];

  async function load(part: number): Promise<void> {
    await loadUpTo(part - 1);
    const response = await fetch(beside(PARTS[part - 1]));
    const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), { "": linked });
    Object.assign(linked, instance.exports);
  }

  function loadUpTo(last: number): Promise<void> {
    loads[last] ??= load(last).catch((error) => {
      loads[last] = undefined;
      throw error;
    });
    return loads[last];
  }

  return { compiler, words: new compiler.Words(...texts), loadUpTo };
}
