/** The JSON of a Markdown text's tokens. The page makes elements of them itself, so no text ever becomes markup. */
export async function lexMarkdown(text: string): Promise<string> {
  const { Lexer } = await import("marked");
  return JSON.stringify(Lexer.lex(text));
}
