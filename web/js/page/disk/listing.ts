// What a drop or a picker offers, through its folders and zips. No file's content is read yet.

import type { FileEntry } from "@zip.js/zip.js";
import { LibraryMissing } from "../on-demand.ts";
import { decode, zipLibrary } from "./libraries.ts";

export type Source = File | FileSystemEntry;

export interface Offered {
  /** With `/` between its segments. */
  path: string;
  /** Chosen by itself, and not as a part of a folder or a zip. */
  isLoose: boolean;
  open(): Promise<{ size: number; read(): Promise<Uint8Array> }>;
}

export class Listing {
  readonly files: Offered[] = [];
  readonly unreadable: string[] = [];
  /** The zips that need a password. */
  readonly locked: string[] = [];
  isProject = false;

  async add(source: Source): Promise<void> {
    const path = source instanceof File ? source.webkitRelativePath || source.name : source.fullPath.slice(1);
    const isLoose = !path.includes("/");
    try {
      if (!(source instanceof File) && source.isDirectory) await this.#addFolder(source as FileSystemDirectoryEntry);
      else if (isLoose && /\.zip$/i.test(path)) await this.#addZip(await fileOf(source));
      else this.#offer(path, isLoose, () => openOnDisk(source));
    } catch (error) {
      if (error instanceof LibraryMissing) throw error;
      this.unreadable.push(path);
    }
  }

  /** macOS stores an accented letter as two characters, where an `import` has one. */
  #offer(path: string, isLoose: boolean, open: Offered["open"]): void {
    this.files.push({ path: path.normalize().replaceAll("\\", "/"), isLoose, open });
    this.isProject ||= !isLoose;
  }

  async #addFolder(folder: FileSystemDirectoryEntry): Promise<void> {
    const reader = folder.createReader();
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
      if (batch.length === 0) return;
      for (const child of batch) await this.add(child);
    }
  }

  async #addZip(zip: File): Promise<void> {
    const { BlobReader, Uint8ArrayWriter, ZipReader } = await zipLibrary();
    // Nothing is unpacked to a disk, and the workspace tidies every path.
    const all = await new ZipReader(new BlobReader(zip)).getEntries({ filenameValidation: "tolerant" });
    const entries = all.filter((entry) => !entry.directory);
    if (entries.some((entry) => entry.encrypted)) {
      this.locked.push(zip.name);
      return;
    }
    const names = await undeclaredNames(entries);
    for (const entry of entries) {
      const read = () => entry.getData(new Uint8ArrayWriter(), { checkCrc32: true });
      this.#offer(names.get(entry) ?? entry.filename, false, async () => ({ size: entry.uncompressedSize, read }));
    }
  }
}

/** The names whose encoding the zip does not state. They are decoded as one text: a name alone is too short to tell. */
async function undeclaredNames(entries: FileEntry[]): Promise<Map<FileEntry, string>> {
  const undeclared = entries.filter((it) => !it.bitFlag?.languageEncodingFlag && !it.extraFieldUnicodePath?.valid);
  const joined = new Blob(undeclared.flatMap((entry) => [entry.rawFilename as BlobPart, "\0"]));
  const names = (await decode(await bytesOf(joined))).text.split("\0");
  return new Map(undeclared.map((entry, index) => [entry, names[index]]));
}

export async function fileOf(source: Source): Promise<File> {
  if (source instanceof File) return source;
  return new Promise((resolve, reject) => (source as FileSystemFileEntry).file(resolve, reject));
}

async function openOnDisk(source: Source): ReturnType<Offered["open"]> {
  const file = await fileOf(source);
  return { size: file.size, read: () => bytesOf(file) };
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}
