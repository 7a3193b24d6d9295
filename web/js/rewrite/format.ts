import { type Context, type Outcome, textOf } from "./context.ts";

export async function format(context: Context): Promise<Outcome> {
  const { project, cursor, convert, say } = context;
  const old = textOf(context, cursor.file);
  const { text, error } = await convert("format", cursor.file, old, project.defines ?? {});
  if (error)
    return { problem: say("rewrite-not-formatted", { line: error.line, reason: error.message.replaceAll("`", "") }) };
  if (text === old) return { notice: say("rewrite-already-formatted") };
  return { files: [{ from: cursor.file, path: cursor.file, text }] };
}
