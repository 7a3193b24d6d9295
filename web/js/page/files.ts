// Files to and from the user's disk. `web/src/imports.rs` makes a project of what is read here.

/** Source extensions, the manifest's name, and the most files and bytes in a project. */
type Rules = [extensions: string[], manifest: string, maxFiles: number, maxBytes: number];

interface SourceFile {
  path: string;
  text: string;
}

/** One drop, or one choice in a picker. Its JSON is `Picked` in Rust. */
class Reading {
  files: SourceFile[] = [];
  isProject = false;
  skipped = 0;
  isTooLarge = false;
  unreadable: string[] = [];
  #count = 0;
  #bytes = 0;
  readonly #rules: Rules;

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  /** Decided before a file is read or inflated. UTF-16 doubles a size, so the exact limit is applied to the text. */
  #admits(path: string, size: number): boolean {
    const [extensions, manifest, maxFiles, maxBytes] = this.#rules;
    const name = path.split(/[/\\]/).at(-1)?.toLowerCase() ?? "";
    const isSource = !name.startsWith("._") && extensions.some((extension) => name.endsWith(`.${extension}`));
    if (!isSource && name !== manifest) {
      if (name) this.skipped++;
      return false;
    }
    this.#bytes += size;
    if (isSource) this.#count++;
    this.isTooLarge ||= this.#count > maxFiles || this.#bytes > 2 * maxBytes;
    return !this.isTooLarge;
  }

  async addFile(path: string, file: File): Promise<void> {
    try {
      if (!path.includes("/") && /\.zip$/i.test(path)) await this.#addZip(file);
      else if (this.#admits(path, file.size)) this.files.push({ path, text: await decode(file) });
      this.isProject ||= path.includes("/");
    } catch {
      this.unreadable.push(path);
    }
  }

  async #addZip(zip: File): Promise<void> {
    const { unzipSync } = await import("./zip.ts");
    const entries = unzipSync(new Uint8Array(await zip.arrayBuffer()), {
      filter: (entry) => this.#admits(entry.name, entry.originalSize),
    });
    this.isProject = true;
    for (const [path, bytes] of Object.entries(entries)) {
      this.files.push({ path, text: await decode(new Blob([bytes as BlobPart])) });
    }
  }

  async addEntry(entry: FileSystemEntry): Promise<void> {
    const path = entry.fullPath.slice(1);
    try {
      if (entry.isFile) return await this.addFile(path, await called((entry as FileSystemFileEntry).file.bind(entry)));
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      while (!this.isTooLarge) {
        const batch = await called<FileSystemEntry[]>(reader.readEntries.bind(reader));
        if (batch.length === 0) break;
        for (const child of batch) await this.addEntry(child);
      }
    } catch {
      this.unreadable.push(path);
    }
  }
}

function called<T>(start: (resolve: (value: T) => void, reject: (error: unknown) => void) => void): Promise<T> {
  return new Promise(start);
}

/** Unlike `Blob.text`, a FileReader follows a UTF-16 byte order mark. */
function decode(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsText(blob);
  });
}

const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });

export function watchFiles(rules: Rules, receive: (json: string) => void): void {
  const read = async (sources: (File | FileSystemEntry | null)[]): Promise<void> => {
    const reading = new Reading(rules);
    for (const source of sources) {
      if (source instanceof File) await reading.addFile(source.webkitRelativePath || source.name, source);
      else if (source) await reading.addEntry(source);
    }
    reading.files.sort((a, b) => a.path.localeCompare(b.path, "en"));
    receive(JSON.stringify(reading));
  };

  document.body.append(picker);
  picker.addEventListener("change", async () => {
    await read([...(picker.files ?? [])]);
    picker.value = "";
  });

  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  const showTarget = (isShown: boolean): boolean => document.body.classList.toggle("dropping", isShown);
  window.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    // Images are for the preview's texture slots.
    showTarget(!event.dataTransfer?.items[0]?.type.startsWith("image/"));
  });
  window.addEventListener("dragleave", (event) => event.relatedTarget || showTarget(false));
  window.addEventListener("drop", () => showTarget(false), true);
  window.addEventListener("drop", (event) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    if (items.length > 0 && items.every((item) => item.type.startsWith("image/")) && inPreview(event)) return;
    void read(items.map((item) => item.webkitGetAsEntry() ?? item.getAsFile()));
  });
}

function inPreview(event: Event): boolean {
  return event.target instanceof Element && event.target.closest(".preview") !== null;
}

export function pickFiles(folder: boolean): void {
  picker.webkitdirectory = folder;
  picker.click();
}

export async function downloadZip(name: string, files: SourceFile[]): Promise<boolean> {
  const { zipSync } = await import("./zip.ts");
  const zip = zipSync(Object.fromEntries(files.map(({ path, text }) => [path, new TextEncoder().encode(text)])));
  const href = URL.createObjectURL(new Blob([zip as BlobPart], { type: "application/zip" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}
