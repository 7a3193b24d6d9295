/** The input of `compile`, and what a link holds. */
export interface Project {
  files: ProjectFile[];
  /** The path of the file to compile; without it, the first file. */
  entry?: string;
  defines?: Record<string, string>;
  view?: View;
}

export interface ProjectFile {
  /** Relative to the project directory. The extension picks the language. */
  path: string;
  text: string;
}

/** How the page shows a project. */
export interface View {
  /** `sphere`, `cube`, `plane` or `quad`. */
  mesh?: string;
  /** Pins the clock, in seconds. */
  time?: number;
  /** The panes to show, in lower case. */
  panes?: string[];
  /** Values that replace the parameters' defaults in the preview, by identifier. */
  parameters?: Record<string, boolean | number | number[]>;
  /** The output of a material function that the preview shows. */
  output?: string;
  /** The pass of an effect that the preview shows, counted from 0 through all techniques. */
  pass?: number;
  /** The render target of that pass. */
  target?: number;
  /** The id of the graph node that the preview shows in place of the material. */
  node?: number;
}

/** A range in a file. Lines and columns count from 1, columns in UTF-16 units; the end is exclusive. */
export interface Location {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface Pin {
  name: string;
  type: string;
}
