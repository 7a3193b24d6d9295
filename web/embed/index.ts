// embed.js: defines <dreamshader-playground>, and exports the call that upgrades a page's code blocks.

import { PlaygroundElement, TAG } from "./element.ts";

/** The element's attributes. `true` sets one that takes no value. */
export type Attributes = Record<string, string | number | boolean | undefined>;

/**
 * Wraps each code block that matches in a playground, and returns the new elements. `attributes` may be a function
 * of the block's `<pre>`. A block that is already in a playground is left alone, so the call can be repeated.
 */
export function upgrade(
  selector: string,
  attributes: Attributes | ((block: HTMLElement) => Attributes) = {},
): HTMLElement[] {
  return Array.from(document.querySelectorAll(selector)).flatMap((match) => {
    const block = match.closest("pre") ?? match.querySelector("pre");
    if (!block || block.closest(TAG)) return [];
    const element = document.createElement(TAG);
    for (const [name, value] of Object.entries(typeof attributes === "function" ? attributes(block) : attributes)) {
      if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
    }
    block.before(element);
    element.append(block);
    return [element];
  });
}

// A server that renders the host page has no registry, and a page may load this script twice.
if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, PlaygroundElement);
