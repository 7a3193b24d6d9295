// The user's disk: files to drop, zips as other programs write them, and downloads.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { unzipSync, zipSync } from "fflate";
import { choose } from "./workbench.mjs";

/** A function that writes a file into a folder that lasts for test `t`, and returns its path. */
export function scratchDisk(t) {
  const folder = mkdtempSync(path.join(tmpdir(), "dreamshader-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return (name, content) => {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
    return file;
  };
}

/** Drags files or folders from the disk onto the editor. */
export async function drop(page, ...files) {
  const input = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await input.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
  }
}

/** What a download holds. */
export async function bytesOf(saved) {
  return buffer(await saved.createReadStream());
}

/** Downloads the project. Returns the zip, and its files by path. */
export async function download(page) {
  const [saved] = await Promise.all([page.waitForEvent("download"), choose(page, "Project", "Download zip")]);
  const zip = await bytesOf(saved);
  const files = Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, Buffer.from(bytes)]);
  return { zip, files: Object.fromEntries(files) };
}

/** A zip of texts or bytes. `encodeName` writes the names in an encoding that the zip does not state. */
export function zipOf(files, encodeName = Buffer.from) {
  const names = Object.keys(files).map((name) => encodeName(name));
  const standIns = names.map((name, index) => `${String.fromCharCode(65 + index)}`.padEnd(name.length, "~"));
  const contents = Object.values(files).map((content, index) => [standIns[index], Buffer.from(content)]);
  const zip = Buffer.from(zipSync(Object.fromEntries(contents), { level: 0 }));
  for (const [index, standIn] of standIns.entries()) {
    while (zip.includes(standIn)) names[index].copy(zip, zip.indexOf(standIn));
  }
  return zip;
}

const GBK = new Map();
const gbkDecoder = new TextDecoder("gbk");
for (let code = 0x8140; code < 0xfeff; code++) {
  const bytes = [code >> 8, code & 0xff];
  GBK.set(gbkDecoder.decode(Uint8Array.from(bytes)), bytes);
}

export function gbk(text) {
  return Buffer.from(
    [...text].flatMap((character) => (character < "\x80" ? character.charCodeAt() : GBK.get(character))),
  );
}
