// Files to and from the user's disk. `web/src/imports` makes a project of what is read here.

import { zipLibrary } from "./disk/libraries.ts";
import type { Source } from "./disk/listing.ts";
import { type Rules, readSources } from "./disk/reading.ts";
import { download } from "./download.ts";
import { LibraryMissing } from "./on-demand.ts";
import { pasteFiles } from "./unreal.ts";

const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });

/** Calls `receive` for each drop and each choice in the picker. */
export function watchFiles(rules: Rules, receive: (json: string, contents: Uint8Array[]) => void): void {
  const read = async (sources: Source[]): Promise<void> => {
    const others = await pasteFiles(sources, rules.extensions);
    if (others.length === 0 && sources.length > 0) return;
    const [picked, contents] = await readSources(others, rules);
    receive(JSON.stringify(picked), contents);
  };

  document.body.append(picker);
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])];
    // Choosing the same file again is then a change too.
    picker.value = "";
    if (files.length > 0) void read(files);
  });

  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  const showTarget = (isShown: boolean): boolean => document.body.classList.toggle("dropping", isShown);
  window.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    // An image is most likely on its way to one of the preview's textures.
    showTarget(!event.dataTransfer?.items[0]?.type.startsWith("image/"));
  });
  window.addEventListener("dragleave", (event) => event.relatedTarget || showTarget(false));
  window.addEventListener("drop", () => showTarget(false), true);
  window.addEventListener("drop", (event) => {
    if (!event.dataTransfer || !hasFiles(event) || isTakenByPreview(event)) return;
    event.preventDefault();
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    void read(items.flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []));
  });
}

function isTakenByPreview(event: Event): boolean {
  return event.defaultPrevented && event.target instanceof Element && event.target.closest(".preview") !== null;
}

export function pickFiles(folder: boolean): void {
  picker.webkitdirectory = folder;
  picker.click();
}

/** Resolves to `""`, to `"library"` if that did not arrive, or to what went wrong. */
export async function downloadZip(name: string, paths: string[], contents: Uint8Array[]): Promise<string> {
  try {
    const { BlobWriter, Uint8ArrayReader, ZipWriter } = await zipLibrary();
    const zip = new ZipWriter(new BlobWriter("application/zip"), { dataDescriptor: false });
    for (const [index, path] of paths.entries()) await zip.add(path, new Uint8ArrayReader(contents[index]));
    download(await zip.close(), name);
    return "";
  } catch (error) {
    return error instanceof LibraryMissing ? "library" : String(error);
  }
}
