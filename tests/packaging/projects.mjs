import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { filesUnder, root } from "../../scripts/lib/process.mjs";

/** Each source of the examples and lessons with the files beside it, and two sources with faults. */
export function exampleProjects() {
  const sources = filesUnder("static").filter((file) => /\.(ds[smfhi]|fxh?|hlsl)$/.test(file));
  assert.ok(sources.length > 0);
  const files = [
    ...sources.map((file) => ({ path: file, text: readFileSync(path.join(root, "static", file), "utf8") })),
    { path: "Misspelt.dss", text: "export float Twice(float value) { /* 雾 😀 */ return valeu * 2.0; }" },
    { path: "Cut.fx", text: "float4 PS() : SV_Target { return" },
  ];
  return files.map((entry) => ({
    files: files.filter((file) => path.dirname(file.path) === path.dirname(entry.path)),
    entry: entry.path,
  }));
}
