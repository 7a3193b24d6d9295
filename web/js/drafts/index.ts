// Saved work, as `web/src/session/drafts.rs` sees it. An embed calls none of this.

import type { Content, Draft, Outline } from "./draft.ts";
import { type Claim, claim, claimPatiently, openIds, release, unlessOpen } from "./locks.ts";
import { noteWork } from "./presence.ts";
import * as storage from "./storage.ts";
import { Writer } from "./writer.ts";

type FileTuple = [path: string, text: string | undefined, bytes: Uint8Array | undefined];

/** The drafts that this tab writes: the open one, and those that it has left but not yet stored. */
const held = new Map<string, { writer: Writer; lock: Promise<Claim>; isLeft: boolean }>();

let tidying: Promise<void> | undefined;
let reportFailing: ((isFailing: boolean) => void) | undefined;
let wasFailing = false;
let earlyId: string | undefined;
let isEarlyLeft = false;

function tidied(): Promise<void> {
  tidying ??= storage.tidy();
  return tidying;
}

function writers(): Writer[] {
  return [...held.values()].map(({ writer }) => writer);
}

function takeStock(): void {
  for (const [id, { writer, lock, isLeft }] of held) {
    if (!isLeft || !writer.isAtRest) continue;
    held.delete(id);
    void lock.then(release);
  }
  const isFailing = writers().some((writer) => writer.isFailing);
  if (!reportFailing || isFailing === wasFailing) return;
  wasFailing = isFailing;
  reportFailing(isFailing);
}

function secureAll(): void {
  for (const writer of writers()) writer.secure();
}

function askIfUnsafe(event: BeforeUnloadEvent): void {
  secureAll();
  if (writers().some((writer) => !writer.isSafe)) event.preventDefault();
}

function hold(id: string, found: { latest?: Draft; stored?: Draft }, lock: Promise<Claim>): void {
  const writer = new Writer(id, found, takeStock);
  held.set(id, { writer, lock, isLeft: false });
  void writer.flush();
  // A listener is added once, however often it is given.
  window.addEventListener("beforeunload", askIfUnsafe);
  window.addEventListener("pagehide", secureAll);
  document.addEventListener("visibilitychange", secureAll);
}

/** Calls `report` whenever work starts or stops being refused. */
export function watchDrafts(report: (isFailing: boolean) => void): void {
  reportFailing = report;
  takeStock();
  void tidied();
}

/** Starts a draft that belongs to this tab, and returns its id. */
export function newDraft(): string {
  const id = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
  hold(id, {}, claim(id));
  return id;
}

/** `outline` is an `Outline` as JSON. Returns the revision's time. */
export function saveDraft(id: string, outline: string, files: FileTuple[]): number {
  const parsed: Outline = JSON.parse(outline);
  const changed = new Map(files.map(([path, text, bytes]): [string, Content] => [path, { text, bytes }]));
  const saved = held.get(id)?.writer.change(parsed, changed) ?? 0;
  if (parsed.effort !== "looked") noteWork(true);
  for (const writer of writers()) void writer.flush();
  takeStock();
  return saved;
}

/** Lets go of every draft but this one, each as soon as it is stored. */
export function leaveDraftsBut(id: string | undefined): void {
  isEarlyLeft ||= earlyId !== undefined && earlyId !== id;
  for (const [heldId, draft] of held) draft.isLeft = heldId !== id;
  takeStock();
}

async function find(id: string): Promise<[Draft | undefined, access: string]> {
  const own = held.get(id);
  if (own) {
    own.isLeft = false;
    return [own.writer.latest, "owned"];
  }
  const lock = await claimPatiently(id);
  const found = await storage.read(id);
  if (typeof lock === "string") return [found.latest, lock];
  if (found.latest) hold(id, found, Promise.resolve(lock));
  else release(lock);
  return [found.latest, "owned"];
}

/** One search at a time, so that this tab never finds its own lock in its way. */
let finding: Promise<unknown> | undefined;

/** The draft's head and this tab's access to it as JSON, and its files. */
export async function openDraft(id: string): Promise<[string, FileTuple[]] | undefined> {
  const search = (finding ?? tidied()).then(() => find(id));
  finding = search.catch(() => {});
  const [draft, access] = await search;
  if (!draft) return undefined;
  const files = [...draft.contents].map(([path, { text, bytes }]): FileTuple => [path, text, bytes]);
  const { effort, saved, project } = draft.head;
  return [JSON.stringify({ effort, saved, access, project: { ...project, files: [] } }), files];
}

/** The drafts that hold work, newest first, as the JSON of each one's `Summary`. */
export async function listDrafts(): Promise<string> {
  await tidied();
  const [heads, open] = await Promise.all([storage.readHeads(), openIds()]);
  for (const [id, { writer }] of held) {
    if (writer.latest) heads.set(id, writer.latest.head);
  }
  const summaries = [...heads]
    .filter(([, head]) => head.effort !== "looked")
    .map(([id, { effort, saved, excerpt, paths, project }]) => ({
      id,
      effort,
      saved,
      excerpt,
      name: project.entry ?? paths[0] ?? "",
      fileCount: paths.length,
      isOpenElsewhere: open.includes(id) && !held.has(id),
    }));
  noteWork(summaries.length > 0);
  return JSON.stringify(summaries.sort((a, b) => b.saved - a.saved));
}

/** Whether the draft is gone: not if another tab has it open. */
export async function deleteDraft(id: string): Promise<boolean> {
  const own = held.get(id);
  // Where the database is blocked, the draft was in the journal alone.
  const remove = (): Promise<void> => storage.remove(id).catch(() => {});
  if (own) {
    held.delete(id);
    own.writer.latest = undefined;
    await remove();
    release(await own.lock);
  } else if (!(await unlessOpen(id, remove))) {
    return false;
  }
  // The room that this has made may be what a refused draft was waiting for.
  for (const writer of writers()) void writer.flush();
  takeStock();
  return true;
}

/** Saves what is typed before the app has loaded, which it may never do. */
export function saveEarlyText(path: string, text: string): void {
  earlyId ??= newDraft();
  // A link that was followed meanwhile keeps its entry, so that Back leads to it.
  if (location.hash) history.pushState(earlyId, "", location.pathname + location.search);
  else if (history.state !== earlyId) history.replaceState(earlyId, "");
  const outline: Outline = { effort: "edited", paths: [path], project: { entry: path } };
  saveDraft(earlyId, JSON.stringify(outline), [[path, text, undefined]]);
}

/** The draft of what was typed before the app had loaded. */
export function earlyDraft(): string | undefined {
  return earlyId;
}

/** Whether the app has opened another project than that draft. */
export function hasLeftEarlyDraft(): boolean {
  return isEarlyLeft;
}
