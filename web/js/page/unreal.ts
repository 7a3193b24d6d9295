// Unreal's clipboard text, to and from the page. The converter that reads and writes it loads on first use.

import type { ExportChoice, Exported, Imported, Project } from "../../api/js/types.ts";
import { convert } from "./convert.ts";
import { decode } from "./disk/libraries.ts";
import { fileOf, type Source } from "./disk/listing.ts";
import { download } from "./download.ts";
import { say } from "./words.ts";

/** As serde writes a `Result`. */
type Outcome<Value> = { Ok: Value } | { Err: string };

/** `MAX_CLIPBOARD_BYTES` of the core, in UTF-16. */
const MAX_FILE_BYTES = 2 * (64 << 20) + 4;

/** The start of a text tells what it is. */
const SAMPLE_LENGTH = 8192;

type Receiver = (json: string) => void;

let setReceiver: (receive: Receiver) => void;

/** A paste can come before the app has started. */
const receiver = new Promise<Receiver>((resolve) => {
  setReceiver = resolve;
});

/** Calls `receive` with the JSON of each paste's outcome. */
export function watchPastes(receive: Receiver): void {
  setReceiver(receive);
}

/** A source that only quotes such lines is none. */
function isClipboardText(text: string): boolean {
  const start = text.slice(0, SAMPLE_LENGTH);
  const hasNodes = /^\W*(Begin Object (Class|Name)=|CustomProperties Pin \()/m.test(start);
  return hasNodes && !/^\s*(\/[/*]|export |uniform |#pragma )/m.test(start);
}

async function attempt<Value>(work: () => Promise<Outcome<Value>>): Promise<Outcome<Value>> {
  return work().catch(() => ({ Err: say("unreal-no-converter") }));
}

async function paste(read: () => Promise<string>): Promise<void> {
  document.body.classList.add("converting");
  const outcome = await attempt<Imported>(async () => convert("importNodes", await read(), undefined));
  document.body.classList.remove("converting");
  (await receiver)(JSON.stringify(outcome));
}

/** Takes a paste of Unreal's nodes before the editor or any field does. */
export function catchPastes(): void {
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isAsked = event.target instanceof Element && event.target.closest(".paste-target") !== null;
    if (!isAsked && !isClipboardText(text)) return;
    event.preventDefault();
    event.stopPropagation();
    void paste(async () => text);
  };
  window.addEventListener("paste", onPaste, true);
}

async function clipboardFile(source: Source, extensions: string[]): Promise<File | undefined> {
  const isLoose = source instanceof File ? !source.webkitRelativePath : source.isFile;
  const extension = source.name.split(".").at(-1)?.toLowerCase() ?? "";
  if (!isLoose || extension === "zip" || extensions.includes(extension)) return undefined;
  const file = await fileOf(source);
  // Without its zeros, UTF-16 reads well enough for this.
  const start = (await file.slice(0, SAMPLE_LENGTH).text()).replaceAll("\0", "");
  return extension === "t3d" || isClipboardText(start) ? file : undefined;
}

/** Pastes each loose file that holds Unreal's nodes, and returns the others. `extensions` are those of sources. */
export async function pasteFiles(sources: Source[], extensions: string[]): Promise<Source[]> {
  const others = [];
  for (const source of sources) {
    const file = await clipboardFile(source, extensions).catch(() => undefined);
    if (!file) others.push(source);
    else
      await paste(async () => (await decode(new Uint8Array(await file.slice(0, MAX_FILE_BYTES).arrayBuffer()))).text);
  }
  return others;
}

/**
 * Gives the JSON of the outcome, without the text. With a `fileName` the text is saved, and else copied.
 * The clipboard is asked at once and filled later, since browsers allow it only during a click.
 */
export async function sendToUnreal(project: Project, choice: ExportChoice, fileName?: string): Promise<string> {
  const outcome = attempt<Exported>(() => convert("exportNodes", project, choice));
  const blob = outcome.then((it) => ("Ok" in it ? new Blob([it.Ok.text], { type: "text/plain" }) : Promise.reject()));
  const isSent = await (fileName ? blob.then((it) => download(it, fileName)) : copy(blob)).then(
    () => true,
    () => false,
  );
  blob.catch(() => {});
  const result = await outcome;
  if ("Err" in result) return JSON.stringify(result);
  return JSON.stringify(isSent ? { Ok: { ...result.Ok, text: "" } } : { Err: say("unreal-not-copied") });
}

async function copy(blob: Promise<Blob>): Promise<void> {
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}
