// Tooltips and dialogs are built from elements and text nodes, so that nothing in a source can become markup.

export function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

export function button(className: string, action: () => void, ...children: (Node | string)[]): HTMLElement {
  return Object.assign(element("button", className, ...children), { type: "button", onclick: action });
}

/** A sentence whose `backticks` enclose code. */
export function prose(className: string, text: string): HTMLElement {
  const parts = text.split("`").map((part, index) => (index % 2 ? element("code", "", part) : part));
  return element("div", className, ...parts);
}
