import type { Location } from "../../api/js/types.ts";
import { button, element } from "../editor/dom.ts";
import { type Context, type Outcome, textOf } from "./context.ts";
import { showDialog } from "./dialog.ts";

const MAX_LISTED = 300;

/** How much of a line is shown on each side of the name. */
const CONTEXT_LENGTH = 36;

export function places({ say }: Context, locations: Location[]): string {
  return say("rewrite-places", { count: locations.length, files: new Set(locations.map(({ file }) => file)).size });
}

export async function references(context: Context): Promise<Outcome> {
  const { project, cursor, convert, say } = context;
  const found = await convert("references", project, cursor);
  if (!found) return { notice: say("rewrite-no-name") };

  const lines = new Map<string, string[]>();
  function excerpt({ file, line, column, endColumn }: Location): HTMLElement {
    if (!lines.has(file)) lines.set(file, textOf(context, file).split(/\r\n?|\n/));
    const text = lines.get(file)?.[line - 1] ?? "";
    const before = text.slice(0, column - 1).trimStart();
    const start = before.length > CONTEXT_LENGTH ? `…${before.slice(-CONTEXT_LENGTH)}` : before;
    const name = element("mark", "", text.slice(column - 1, endColumn - 1));
    return element("span", "excerpt", start, name, text.slice(endColumn - 1, endColumn + 2 * CONTEXT_LENGTH));
  }

  return showDialog(context, say("rewrite-references-title", { name: found.name }), "dialog", (close) => {
    const choices = found.locations
      .slice(0, MAX_LISTED)
      .map((at) => button("", () => close({ reveal: at }), `${at.file}:${at.line}`, excerpt(at)));
    choices[0].autofocus = true;
    const list = element("ul", "references", ...choices.map((choice) => element("li", "", choice)));
    list.onkeydown = (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      choices[choices.indexOf(event.target as HTMLElement) + step]?.focus();
    };
    const more = found.locations.length > MAX_LISTED ? say("rewrite-more-references", { count: MAX_LISTED }) : "";
    return [element("p", "", places(context, found.locations)), list, element("p", "help", more)];
  });
}
