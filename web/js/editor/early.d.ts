// The bundler puts a file in one piece into the first script that needs any of it. A query makes it another file, of
// which only what is imported under that name is kept.

declare module "@codemirror/autocomplete?early" {
  export { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
}

declare module "@codemirror/search?early" {
  export { selectNextOccurrence, selectSelectionMatches } from "@codemirror/search";
}
