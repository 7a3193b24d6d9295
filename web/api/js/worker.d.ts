// The glue that wasm-bindgen writes for web/src/bin/worker.

import type { Compilation, Explanation, Project } from "./types.ts";

export default function init(): Promise<WebAssembly.Exports>;
export function initSync(options: { module: BufferSource }): unknown;

export class Words {
  constructor(tables: string, catalogue: string);
}

export class EngineFunctions {
  constructor(files: [name: string, text: string][]);
  wasNeeded(): boolean;
  free(): void;
}

export class Session {
  answer(request: unknown, words: Words, engine: EngineFunctions): unknown;
}

export function compile(project: Project, words: Words, engine: EngineFunctions): Compilation;
export function explain(code: string, words: Words): Explanation | null;
export function encodeLink(project: Project): string;
export function decodeLink(link: string): Project;
