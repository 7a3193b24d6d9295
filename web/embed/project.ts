// Reads a project out of an element's markup, and makes its link without the compiler.

import type { Project, ProjectFile, Surround } from "../api/js/types.ts";
import { blocksIn, textOf } from "./blocks.ts";
import { headersFor } from "./headers.ts";

export const HIDDEN = "data-dreamshader-hidden";

/** What only one kind of file has. Anything else is a 2.0 source. */
const TELLTALES: [RegExp, string][] = [
  [/^\s*#\s*pragma\s+instance\b/m, "dsi"],
  [/^\s*#\s*pragma\s+pipeline\b/m, "dsp"],
  [/^\s*Shader\s*\(/m, "dsm"],
  [/^\s*Shader(Function|Layer|LayerBlend)\s*\(/m, "dsf"],
  [/^\s*((Graph)?Function\s+\w|(Namespace|VirtualFunction)\s*\()/m, "dsh"],
  [/^\s*technique(9|1[01])?\b|:\s*(SV_)?POSITION0?\b/im, "fx"],
];

/** Each `<pre>` is a file, and `file` names the one to compile. */
export function projectIn(element: Element): Project {
  const attribute = (name: string) => element.getAttribute(name) ?? undefined;

  const blocks = blocksIn(element).filter((block) => !block.closest(`[${HIDDEN}]`));
  const file = attribute("file");
  const isFileNamed = blocks.some((block) => nameOf(block) === file && file);
  const unnamed = blocks.find((block) => !nameOf(block));
  const files = (blocks.length > 0 ? blocks : [element]).map((block, index) => {
    const text = textOf(block);
    const takesFile = !isFileNamed && block === (unnamed ?? element);
    const extension = TELLTALES.find(([telltale]) => telltale.test(text))?.[1] ?? "dss";
    return { path: nameOf(block) || (takesFile && file) || `Example${index ? index + 1 : ""}.${extension}`, text };
  });
  const defines = attribute("defines")
    ?.match(/\S+/g)
    ?.map((word) => (word.includes("=") ? word : `${word}=1`).split(/=(.*)/));
  const time = Number.parseFloat(attribute("time") ?? "");
  const fragment = surroundOf(element);
  fragment.files.push(...headersFor(element, [...files, ...fragment.files], fragment.before));
  return {
    files,
    entry: file,
    defines: defines && Object.fromEntries(defines),
    target: attribute("target"),
    view: { mesh: attribute("mesh"), time: Number.isFinite(time) ? time : undefined, fragment },
  };
}

/** What is marked as hidden in the element itself, or on the page outside every playground. */
function surroundOf(element: Element): Required<Surround> {
  const surround = { before: "", after: "", files: [] as ProjectFile[] };
  for (const block of Array.from(element.ownerDocument.querySelectorAll(`[${HIDDEN}]`))) {
    if ((block.closest(element.localName) ?? element) !== element) continue;
    const name = block.getAttribute(HIDDEN) ?? "";
    const text = block.localName === "script" ? (block.textContent ?? "") : textOf(block.querySelector("pre") ?? block);
    if (name === "before" || name === "after") surround[name] += `${text}\n`;
    else surround.files = [...surround.files.filter(({ path }) => path !== name), { path: name, text }];
  }
  return surround;
}

function nameOf(block: Element): string | undefined {
  return (
    (block.matches("[data-file]") ? block : block.querySelector("code[data-file]"))?.getAttribute("data-file") ??
    undefined
  );
}

/** The `v1/` link of a project's JSON. A `deflate` compression stream is a zlib stream. */
export async function linkOf(json: string): Promise<string> {
  const stream = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `v1/${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}
