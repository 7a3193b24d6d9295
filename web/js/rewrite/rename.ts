import type { Diagnostic } from "../../api/js/types.ts";
import { element, prose } from "../editor/dom.ts";
import { type Context, type Outcome, textOf } from "./context.ts";
import { showDialog, warning } from "./dialog.ts";
import { places } from "./references.ts";

function sentence({ say }: Context, { message }: Diagnostic): string {
  return say("rewrite-sentence", { message: message.replace(/^[a-z]/, (first) => first.toUpperCase()) });
}

function wordAt(context: Context): string {
  const { file, line, column } = context.cursor;
  const text = textOf(context, file).split(/\r\n?|\n/)[line - 1] ?? "";
  const words = [...text.matchAll(/\w+/g)];
  return words.find(({ 0: word, index }) => index < column && column <= index + word.length + 1)?.[0] ?? "";
}

/** The dialog opens before the converter has answered, so that the new name is never typed into the source. */
export async function rename(context: Context): Promise<Outcome> {
  const { project, cursor, convert, say } = context;
  const word = wordAt(context);
  if (!word) return { notice: say("rewrite-no-name") };
  const finding = convert("references", project, cursor);

  const field = Object.assign(document.createElement("input"), { className: "field", value: word, autofocus: true });
  Object.assign(field, { spellcheck: false, autocapitalize: "off", autocomplete: "off" }).select();
  const details = Object.assign(element("div", ""), { role: "status" });
  const objection = Object.assign(element("div", "objection"), { role: "alert" });

  // Each of these two gives no outcome while the dialog has to stay.
  async function describe(): Promise<Outcome | undefined> {
    const found = await finding;
    if (!found) return { notice: say("rewrite-no-name") };
    if (field.value === word && found.name !== word) Object.assign(field, { value: found.name }).select();
    const warnings = found.warnings.map((it) => warning(sentence(context, it), it.help));
    details.append(element("p", "help", places(context, found.locations)), ...warnings);
    return undefined;
  }

  async function attempt(name: string, isInformed: boolean): Promise<Outcome | undefined> {
    const found = await finding;
    if (!found || name === found.name) return {};
    // Enter came before the warning could be read.
    if (!isInformed && found.warnings.length > 0) return undefined;
    const { files, error } = await convert("rename", project, cursor, name);
    objection.replaceChildren(...(error ? [prose("", sentence(context, error))] : []));
    if (error) return undefined;
    return {
      files: files.map(({ path, text }) => ({ from: path, path, text })),
      renamed: [found.name, name],
      notice: say("rewrite-renamed", { old: found.name, name, places: places(context, found.locations) }),
    };
  }

  return showDialog(context, say("rewrite-rename-title", { name: word }), "dialog", (close) => {
    async function settle(step: Promise<Outcome | undefined>): Promise<void> {
      const outcome = await step.catch(() => ({ problem: say("rewrite-failed") }));
      if (outcome) close(outcome);
    }
    const form = element(
      "form",
      "",
      element("label", "", element("span", "field-label", say("rewrite-new-name")), field),
      details,
      objection,
      element("p", "dialog-actions", element("button", "button primary", say("rewrite-rename-button"))),
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      void settle(attempt(field.value.trim(), details.hasChildNodes()));
    };
    void settle(describe());
    return [form];
  });
}
