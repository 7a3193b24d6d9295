// What a command is given, and what it answers. This folder is bundled alone, so the page's functions are handed to it.

import type { Location, Project } from "../../api/js/types.ts";
import type { EditorHost } from "../editor/host.ts";

export type Command = Parameters<EditorHost["rewrite"]>[0];

export interface Context {
  project: Project;
  /** In the file in view. */
  cursor: Location;
  convert: typeof import("../page/convert.ts").convert;
  highlight: EditorHost["highlight"];
  say: typeof import("../page/words.ts").say;
}

/** `Rewrite` of `web/src/state/rewrite.rs`. The files change together, as one step that can be undone. */
export interface Outcome {
  /** A second file from the same one is added to the project. */
  files?: { from: string; path: string; text: string }[];
  /** The old and the new name of something that may have a control in the preview. */
  renamed?: [string, string];
  notice?: string;
  problem?: string;
  reveal?: Location;
}

export function textOf({ project }: Context, path: string): string {
  return project.files.find((file) => file.path === path)?.text ?? "";
}
