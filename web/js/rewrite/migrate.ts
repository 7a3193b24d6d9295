import type { MigratedFile } from "../../api/js/types.ts";
import { button, element } from "../editor/dom.ts";
import { type Context, type Outcome, textOf } from "./context.ts";
import { showDialog, warning } from "./dialog.ts";

/** Past this, a text is shown without colours, each of which is an element. */
const MAX_COLOURED_LENGTH = 100_000;

function side({ highlight }: Context, heading: string, path: string, text: string): HTMLElement {
  const code = Object.assign(element("pre", ""), { tabIndex: 0, role: "region", ariaLabel: heading });
  let copied = 0;
  for (const [from, to, kind] of highlight(path, text.slice(0, MAX_COLOURED_LENGTH), 0)) {
    code.append(text.slice(copied, from), element("span", `token-${kind}`, text.slice(from, to)));
    copied = to;
  }
  code.append(text.slice(copied));
  return element("div", "", element("h3", "", heading), code);
}

/** Old and new side by side, with a list to choose from if there are several. */
function comparison(context: Context, files: MigratedFile[]): HTMLElement[] {
  const { say, cursor } = context;
  const sides = element("div", "sides");
  const list = Object.assign(document.createElement("select"), { className: "field" });
  list.append(...files.map(({ path }) => new Option(path)));
  list.selectedIndex = Math.max(
    files.findIndex(({ from }) => from === cursor.file),
    0,
  );
  function show(): void {
    const { from, path, text } = files[list.selectedIndex];
    sides.replaceChildren(
      side(context, say("rewrite-migrate-old", { path: from }), from, textOf(context, from)),
      side(context, say("rewrite-migrate-new", { path }), path, text),
    );
  }
  list.onchange = show;
  show();
  const label = element("label", "", element("span", "field-label", say("rewrite-migrate-which")), list);
  return files.length > 1 ? [label, sides] : [sides];
}

/** Without `paths`, the whole project. */
export async function migrate(context: Context, paths?: string[]): Promise<Outcome> {
  const { project, cursor, convert, say } = context;
  const { files, refused } = await convert("migrate", project, paths);
  if (files.length + refused.length === 0) return { notice: say("rewrite-no-legacy") };
  const count = new Set(files.map(({ from }) => from)).size;

  const refusals = refused.map(({ path, reason: { code, file, line, message, help } }) =>
    warning(say("rewrite-migrate-refused", { path, code, file, line, reason: message }), help),
  );
  return showDialog(context, say("rewrite-migrate-title"), count > 0 ? "dialog wide" : "dialog", (close) => {
    if (count === 0) return refusals;
    // The editor gets the focus, and with it Ctrl+Z.
    const file = files.find(({ from }) => from === cursor.file)?.path;
    const reveal = file ? { file, line: 1, column: 1, endLine: 1, endColumn: 1 } : undefined;
    const apply = () => close({ files, reveal, notice: say("rewrite-migrated", { count }) });
    const actions = [
      button("button", () => close(), say("rewrite-cancel")),
      " ",
      button("button primary", apply, say("rewrite-migrate-button", { count })),
    ];
    const proved = element("p", "help", say("rewrite-migrate-proved"));
    return [...refusals, ...comparison(context, files), proved, element("p", "dialog-actions", ...actions)];
  });
}
