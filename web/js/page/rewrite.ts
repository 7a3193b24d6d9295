// The way to the commands that rewrite sources (`web/js/rewrite`), which load on first use.

import type { Project } from "../../api/js/types.ts";
import type { EditorHost, Location } from "../editor/host.ts";
import type { Command, Outcome } from "../rewrite/context.ts";
import { convert } from "./convert.ts";
import { onDemand } from "./on-demand.ts";
import { say } from "./words.ts";

const library = onDemand<typeof import("../rewrite/index.ts")>("rewrite.js");

/** Keys that are typed for a dialog which has yet to arrive must not edit the source. */
async function withoutTyping<Value>(loading: Promise<Value>): Promise<Value> {
  const swallow = (event: KeyboardEvent): void => {
    const isTyping = !event.ctrlKey && !event.metaKey && /^(.|Enter|Backspace|Delete)$/u.test(event.key);
    if (!isTyping) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("keydown", swallow, true);
  return loading.finally(() => window.removeEventListener("keydown", swallow, true));
}

/** Gives the JSON of the outcome. */
export async function rewrite(
  command: Command,
  project: Project,
  cursor: Location,
  highlight: EditorHost["highlight"],
): Promise<string> {
  const outcome = await (command === "rename" ? withoutTyping(library()) : library())
    .then(({ run }) => run(command, { project, cursor, convert, highlight, say }))
    .catch((): Outcome => ({ problem: say("rewrite-failed") }));
  return JSON.stringify(outcome);
}
