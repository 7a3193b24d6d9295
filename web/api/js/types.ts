// The JSON forms of the core's public types. Later releases add fields and values, and change none.

export type * from "./types/compilation.ts";
export type * from "./types/effect.ts";
export type * from "./types/graph.ts";
export type * from "./types/preview.ts";
export type * from "./types/project.ts";
