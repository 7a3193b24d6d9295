import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";

export const GLOW = "/// @custom\nfloat Glow(float x) { return x * x; }\n";

/** A folder outside the checkout, removed when the file's tests end. */
export function outsideFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "dreamshader "));
  after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Writes each `{ path: text }` under a folder. */
export function writeFiles(folder, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), text);
  }
}
