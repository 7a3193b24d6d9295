// The glue that wasm-bindgen writes for ../src/lib.rs.

import type { Compilation, Explanation, Project } from "./types.ts";

export default function init(): Promise<unknown>;
export function initSync(options: { module: BufferSource }): unknown;

export function compile(project: Project): Compilation;
export function explain(code: string): Explanation | null;
export function encodeLink(project: Project): string;
export function decodeLink(link: string): Project;
