// Reads what a project needs from all that was offered. A game's folder holds gigabytes of other things.

import { LibraryMissing } from "../on-demand.ts";
import { decode } from "./libraries.ts";
import { Listing, type Offered, type Source } from "./listing.ts";

/** `Rules` in `web/src/imports`. */
export interface Rules {
  extensions: string[];
  unreadableImages: string[];
  manifest: string;
  maxFiles: number;
  maxTextBytes: number;
  maxAssetBytes: number;
}

/** `Picked` in `web/src/imports`. A file without a text is an asset. */
export interface Picked {
  files: { path: string; text?: string; guess?: string }[];
  manifest?: { path: string; text: string };
  isProject: boolean;
  skipped: string[];
  unreadable: string[];
  locked: string[];
  refusal?: "text" | "assets" | "library";
}

const IMAGE = /\.(png|jpe?g|webp|gif|avif|bmp|tga)$/i;

/** Finds more than a preprocessor would, since any `#if` may turn true and any macro may name an include. */
const INCLUDE = /(?:#[ \t]*(?:include|define[ \t]+\w+)|\bimport)[ \t]*["<]([^">\r\n]+)/gi;

/** A node written in place names its includes inside a string. */
const SHADER_PATH = /\/([^/\\"\r\n]+\.us[hf])\b/gi;
/** What a virtual path such as `/Project/X.ush` can reach. */
const SHADER_HEADER = /(^|\/)(Shaders|Engine)\/.*\.ush$/i;
/** More headers than this are an engine's own, and only those that a source names are read. */
const MAX_SPARE_HEADERS = 100;

function nameOf(path: string): string {
  return path.slice(path.replaceAll("\\", "/").lastIndexOf("/") + 1).toLowerCase();
}

/** The manifest's own word for which other files belong to the project. Rust reports one that is damaged. */
function listedIn(manifest: Picked["manifest"], key: "texts" | "assets"): Set<string> {
  try {
    const folder = manifest?.path.replace(/[^/]*$/, "");
    return new Set(JSON.parse(manifest?.text ?? "")[key].map((path: string) => `${folder}${path}`.normalize()));
  } catch {
    return new Set();
  }
}

class Reading {
  readonly picked: Picked = { files: [], isProject: false, skipped: [], unreadable: [], locked: [] };
  readonly contents = new Map<object, Uint8Array>();
  readonly #rules: Rules;
  readonly #sizes = { text: 0, assets: 0 };

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  async readAll({ files, isProject, unreadable, locked }: Listing): Promise<void> {
    Object.assign(this.picked, { isProject, unreadable, locked });
    // macOS puts a `._` file of its own beside each one in a zip.
    const left = new Set(files.filter((file) => !nameOf(file.path).startsWith("._")));
    const take = (isWanted: (file: Offered) => boolean) => [...left].filter((it) => isWanted(it) && left.delete(it));

    await this.#readManifest(take((file) => nameOf(file.path) === this.#rules.manifest));
    const assets = listedIn(this.picked.manifest, "assets");
    for (const file of take((it) => assets.has(it.path) || (it.isLoose && IMAGE.test(it.path)))) {
      const bytes = await this.#read(file, "assets");
      if (bytes) this.#keep({ path: file.path }, bytes);
    }

    const texts = listedIn(this.picked.manifest, "texts");
    let wanted = take((file) => this.#isSource(file) || texts.has(file.path));
    // The next edit may include any of them.
    const headers = [...left].filter((file) => SHADER_HEADER.test(file.path));
    const room = Math.min(MAX_SPARE_HEADERS, this.#rules.maxFiles - wanted.length);
    if (headers.length <= room) wanted.push(...take((file) => headers.includes(file)));
    while (wanted.length > 0) {
      const included = await this.#readTexts(wanted);
      wanted = take((file) => included.has(nameOf(file.path)) && !IMAGE.test(file.path));
    }
    // The project that is open may include a loose file, whatever its name.
    const isImage = (file: Offered) => this.#rules.unreadableImages.some((it) => nameOf(file.path).endsWith(it));
    await this.#readTexts(take((file) => file.isLoose && !isImage(file)));
    for (const file of left) this.picked.skipped.push(file.path);
  }

  #isSource(file: Offered): boolean {
    return this.#rules.extensions.some((extension) => nameOf(file.path).endsWith(`.${extension}`));
  }

  /** The outermost one counts. */
  async #readManifest(manifests: Offered[]): Promise<void> {
    const [file] = manifests.sort((a, b) => a.path.length - b.path.length);
    const bytes = file && (await this.#read(file, "text"));
    if (bytes) this.picked.manifest = { path: file.path, text: (await decode(bytes)).text };
  }

  /** Returns the names of the files that these include. */
  async #readTexts(files: Offered[]): Promise<Set<string>> {
    const included = new Set<string>();
    if (files.length > this.#rules.maxFiles) this.picked.refusal = "text";
    for (const file of files) {
      const bytes = await this.#read(file, "text");
      if (!bytes) continue;
      const { text, guess } = await decode(bytes);
      if (text.includes("\0") && !this.#isSource(file)) {
        this.picked.skipped.push(file.path);
        continue;
      }
      this.#keep({ path: file.path, text, guess }, bytes);
      for (const [, path] of [...text.matchAll(INCLUDE), ...text.matchAll(SHADER_PATH)]) {
        included.add(nameOf(path.normalize()));
      }
    }
    return included;
  }

  /** A size is judged before the file is read or inflated. UTF-16 doubles it, so Rust applies the exact limit. */
  async #read(file: Offered, kind: "text" | "assets"): Promise<Uint8Array | undefined> {
    if (this.picked.refusal) return undefined;
    try {
      const { size, read } = await file.open();
      this.#sizes[kind] += size;
      const limit =
        kind === "text" ? 2 * this.#rules.maxTextBytes + 2 * this.#rules.maxFiles : this.#rules.maxAssetBytes;
      if (this.#sizes[kind] <= limit) return await read();
      this.picked.refusal = kind;
    } catch {
      this.picked.unreadable.push(file.path);
    }
    return undefined;
  }

  #keep(file: Picked["files"][number], bytes: Uint8Array): void {
    this.picked.files.push(file);
    this.contents.set(file, bytes);
  }
}

/** What was picked, and the bytes of each of its files. */
export async function readSources(sources: Source[], rules: Rules): Promise<[Picked, Uint8Array[]]> {
  const reading = new Reading(rules);
  const { picked, contents } = reading;
  try {
    const listing = new Listing();
    for (const source of sources) await listing.add(source);
    await reading.readAll(listing);
  } catch (error) {
    if (!(error instanceof LibraryMissing)) throw error;
    picked.refusal = "library";
  }
  if (picked.refusal) picked.files = [];
  picked.files.sort((a, b) => a.path.localeCompare(b.path, "en"));
  return [picked, picked.files.flatMap((file) => contents.get(file) ?? [])];
}
