// CodeMirror adds its rules in a <style> element, which a strict Content-Security-Policy blocks. A constructed sheet
// is allowed, and its layer lets any rule in `static/styles` win.

import { StyleModule } from "style-mod";

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets.push(sheet);
let mounted = "";

StyleModule.mount = (_root, modules) => {
  const rules = [modules].flat().map((module) => module.getRules());
  const text = `@layer codemirror {${rules.join("\n")}}`;
  if (text !== mounted) sheet.replaceSync(text);
  mounted = text;
};
