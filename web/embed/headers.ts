// Finds the headers that an embed imports among the page's other blocks, where docs name a file in its first comment.

import type { ProjectFile } from "../api/js/types.ts";
import { blocksIn, textOf } from "./blocks.ts";

const IMPORT = /^[ \t]*(?:import|#[ \t]*include)[ \t]*["']([^"'\n]+)["']/gm;
const NAMING_COMMENT = /^\s*\/\/\s*(\S+\.dsh)\b/i;

/** What `given` and `lines` import, directly or not, and do not have. */
export function headersFor(element: Element, given: ProjectFile[], lines: string): ProjectFile[] {
  const files = [...given, { path: "", text: lines }];
  // The list grows while it is read.
  for (const importer of files) {
    for (const [, written] of importer.text.matchAll(IMPORT)) {
      const path = written.replace(/^(\.?\/(Game\/)?)+/, "").replace(/(^|\/)[^./]+$/, "$&.dsh");
      if (files.some((file) => endsIn(file.path, path))) continue;
      const text = nearestNamed(element, path);
      if (text) files.push({ path, text });
    }
  }
  return files.slice(given.length + 1);
}

/** The last such block before the element, or else the first after it. */
function nearestNamed(element: Element, path: string): string | undefined {
  const named = blocksIn(element.ownerDocument.body).filter((block) =>
    endsIn(textOf(block).match(NAMING_COMMENT)?.[1] ?? "", path),
  );
  const earlier = named.filter((block) => element.compareDocumentPosition(block) & Node.DOCUMENT_POSITION_PRECEDING);
  const nearest = earlier.at(-1) ?? named[0];
  return nearest && textOf(nearest);
}

function endsIn(path: string, ending: string): boolean {
  return `/${path}`.toLowerCase().endsWith(`/${ending.toLowerCase()}`);
}
