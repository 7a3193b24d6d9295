// A thread that runs the built page on a simulated document, and answers with the `FirstScreen` of
// web/js/page/opening.ts. The screen is thus the app's own, and cannot drift from it.

import { readFile } from "node:fs/promises";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { parentPort, workerData } from "node:worker_threads";
import { GlobalRegistrator } from "@happy-dom/global-registrator";

/** @type {{ site: string, language: string, entry: string, text: string }} */
const { site, language, entry, text } = workerData;
/** @param {string} file */
const address = (file) => pathToFileURL(`${site}/${file}`);

const { Response } = globalThis;
GlobalRegistrator.register({ url: `http://localhost/?lang=${language}`, width: 1440, height: 900 });

/** @type {(order: Uint8Array) => void} */
let receiveOrder;
/** @type {Promise<Uint8Array>} */
const firstOrder = new Promise((resolve) => {
  receiveOrder = resolve;
});

/** Everything is in view, at some size. */
class Observer {
  /** @param {(entries: object[]) => void} report */
  constructor(report) {
    this.report = report;
  }
  /** @param {Element} target */
  observe(target) {
    if (target.matches("canvas")) setTimeout(() => this.report([{ target, isIntersecting: true }]));
  }
  unobserve() {}
  disconnect() {}
}

/** The compiler never starts. The renderer says that it is ready, which is the first kind of `Report`. */
class ListeningWorker extends EventTarget {
  /** @param {string} script */
  constructor(script) {
    super();
    const ready = new MessageEvent("message", { data: [Uint8Array.of(0)] });
    if (script.endsWith("/preview.js")) setTimeout(() => this.dispatchEvent(ready));
  }
  /** @param {unknown} message */
  postMessage(message) {
    if (Array.isArray(message)) receiveOrder(message[0]);
  }
  terminate() {}
}

/** @param {string | URL} file */
function fetchFile(file) {
  const headers = { "Content-Type": String(file).endsWith(".wasm") ? "application/wasm" : "text/plain" };
  return readFile(new URL(file)).then(
    (bytes) => new Response(bytes, { headers }),
    () => new Response(null, { status: 404 }),
  );
}

Object.assign(globalThis, {
  Response,
  // The registrator copies a window's members, but not its class.
  Window: { [Symbol.hasInstance]: (/** @type {unknown} */ value) => value === globalThis },
  fetch: fetchFile,
  Worker: ListeningWorker,
  IntersectionObserver: Observer,
  ResizeObserver: Observer,
});
Object.defineProperties(HTMLCanvasElement.prototype, {
  clientWidth: { value: 1 },
  clientHeight: { value: 1 },
  transferControlToOffscreen: { value: () => ({}) },
});

const app = Object.assign(document.createElement("div"), { id: "app" });
document.body.append(app);
await import(address("main.js").href);
const order = await firstOrder;
// Lets the effects of the last redraw run.
await pause();

for (const control of app.querySelectorAll("button, input, select")) control.setAttribute("disabled", "");
for (const link of app.querySelectorAll("a")) link.removeAttribute("href");
for (const field of app.querySelectorAll("input")) field.setAttribute("value", field.value);
for (const styled of app.querySelectorAll("[style]")) {
  styled.setAttribute("data-style", styled.getAttribute("style") ?? "");
  styled.removeAttribute("style");
}
for (const part of app.querySelectorAll(".editor > *, .brand > img")) part.remove();
app.querySelector(".compile-status")?.setAttribute("aria-busy", "true");

const { highlight } = await import(address("page.js").href);
parentPort?.postMessage({ html: app.innerHTML, colours: highlight(entry, text), order: [...order] });
