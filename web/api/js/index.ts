import * as compiler from "./compiler.js";
import type { Compilation, Explanation, Project } from "./types.ts";

export type * from "./types.ts";

/** Compiles the project's entry file. A fault in a source is a diagnostic; only what is no project throws. */
export function compile(project: Project): Compilation {
  return compiler.compile(plain(project));
}

/** The cause, fix and example of a code such as `DSH4200`, or `null` for an unknown code. */
export function explain(code: string): Explanation | null {
  return compiler.explain(String(code));
}

/** What follows the `#` of the project's link: `v1/` and a code. Throws if that link would not open. */
export function encodeLink(project: Project): string {
  return compiler.encodeLink(plain(project));
}

/** The project in an address or its fragment. Throws an `Error` whose message is a sentence for the user. */
export function decodeLink(link: string | URL): Project {
  return compiler.decodeLink(String(link));
}

/** Drops the keys whose value is `undefined`, which serde would take for values of the wrong type. */
function plain(project: Project): Project {
  return JSON.parse(JSON.stringify(project ?? null));
}
