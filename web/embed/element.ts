// The element holds an <iframe> of the page only while it is near the screen, and the reader's edits all the time.
// It changes neither its attributes nor its children, so that a framework can go on owning both.

import { blocksIn } from "./blocks.ts";
import { frameTitle, languageOf } from "./language.ts";
import { linkOf, projectIn } from "./project.ts";

export const TAG = "dreamshader-playground";

const DEFAULT_HEIGHT = "420px";
const NEAR = "300px";
const FAR = "100%";
/** A reader who scrolls past starts nothing. */
const START_DELAY_MS = 100;
/** Lets the frame report the last edit. */
const STOP_DELAY_MS = 700;
/** Browsers drop the oldest WebGL context at 16, and phones at 8. */
const MAX_RUNNING = 8;

// The inherited text colour tells the host's theme however the host switches it. Its transition announces each
// change, and color-mix turns any colour space into numbers from 0 to 1.
const STYLE =
  ":host{display:block;margin:1em 0}:host([hidden]){display:none}" +
  "div{position:relative;box-sizing:border-box;overflow:hidden;border:1px solid #8885;border-radius:8px;" +
  "transition:color 1ms;outline-color:color-mix(in srgb,currentColor,currentColor)}" +
  // The frame has no width of its own, which a flex row or a table cell would shrink to.
  "div:before{content:'';display:grid;grid-template-columns:minmax(240px,720px)}" +
  "slot{display:block;height:100%;overflow:auto;contain:inline-size}" +
  "iframe{position:absolute;inset:0;width:100%;height:100%;border:0}iframe+slot{display:none}" +
  ":host>.plain{display:contents}.plain:before{content:none}.plain>slot{display:contents}" +
  ".plain>iframe{position:fixed;visibility:hidden}" +
  "@media print{div{height:auto!important}iframe{display:none}iframe+slot{display:block}}";

const scriptAddress = import.meta.url;
const running = new Set<PlaygroundElement>();

export class PlaygroundElement extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes =
    "base defines file height highlight lang link mesh panes readonly target theme time".split(" ");

  /** While this is set, the children show as they are. It is called if they do not run, and unset if they do. */
  onDecline?: () => void;

  #box = document.createElement("div");
  #frame?: HTMLIFrameElement;
  #isNear = false;
  #timer = 0;
  #observers: { disconnect(): void }[] = [];
  /** The author's source and the frame's options when it last started, and the reader's link made from that source. */
  #source = "";
  #options = "";
  #edited?: string;
  /** A `link` that did not open. */
  #broken?: string;

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open" });
    // Unlike a <style>, this passes the host's Content-Security-Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#box);
    this.#box.append(document.createElement("slot"));
    this.#box.addEventListener("transitionend", () => this.#sendTheme());
  }

  connectedCallback(): void {
    const watch = (margin: string, changed: (isInside: boolean) => void) => {
      const options = { rootMargin: margin, scrollMargin: margin };
      const observer = new IntersectionObserver(
        (entries) => changed(entries[entries.length - 1].isIntersecting),
        options,
      );
      observer.observe(this);
      return observer;
    };
    const children = new MutationObserver(() => this.#update());
    children.observe(this, { subtree: true, childList: true, characterData: true, attributeFilter: ["data-file"] });
    // A site may switch its language without a reload, on any ancestor.
    const language = new MutationObserver(() => this.#update());
    language.observe(document, { subtree: true, attributeFilter: ["lang"] });
    this.#observers = [
      children,
      language,
      watch(NEAR, (isNear) => {
        this.#isNear = isNear;
        if (isNear) this.#after(START_DELAY_MS, () => this.#isNear && this.#start());
      }),
      watch(FAR, (isInReach) => isInReach || this.#after(STOP_DELAY_MS, () => this.#stop())),
    ];
    addEventListener("message", this.#receive);
    this.#update();
  }

  disconnectedCallback(): void {
    for (const observer of this.#observers) observer.disconnect();
    removeEventListener("message", this.#receive);
    clearTimeout(this.#timer);
    this.#stop();
  }

  attributeChangedCallback(): void {
    this.#update();
  }

  #after(delay: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(action, delay);
  }

  #update(): void {
    const height = this.getAttribute("height") ?? "";
    this.#box.style.height = DEFAULT_HEIGHT;
    // The browser ignores what is no length, and the default stays.
    if (height) this.#box.style.height = Number(height) ? `${height}px` : height;
    const wasBroken = this.#broken !== undefined;
    if (wasBroken && this.#broken !== this.#readSource()) this.#broken = undefined;
    this.#box.className = this.onDecline || this.#broken !== undefined ? "plain" : "";
    if (wasBroken && this.#isNear) this.#start();
    if (!this.#frame) return;
    if (this.#source === this.#readSource() && this.#options === this.#address().href) {
      this.#sendTheme();
    } else {
      this.#stop();
      this.#start();
    }
  }

  #readSource(): string {
    return this.getAttribute("link")?.replace(/^.*#/, "") ?? JSON.stringify(projectIn(this));
  }

  /** The page's address, without what may change while it runs: theme and source. */
  #address(): URL {
    const base = this.getAttribute("base");
    const chosen = base && new URL(base, document.baseURI);
    const address = chosen && /^https?:$/.test(chosen.protocol) ? chosen : new URL("./", scriptAddress);
    const lists = ["panes", "highlight"].flatMap((name) => {
      const items = this.getAttribute(name)
        ?.toLowerCase()
        .match(/[\w-]+/g);
      return items ? [`&${name}=${items.join(",")}`] : [];
    });
    const readonly = this.hasAttribute("readonly") ? "&readonly" : "";
    address.search = `embed${lists.join("")}${readonly}&lang=${languageOf(this)}`;
    return address;
  }

  async #start(): Promise<void> {
    if (this.#frame || this.#broken !== undefined) return;
    for (const other of running) if (running.size >= MAX_RUNNING && !other.#isNear) other.#stop();
    const source = this.#readSource();
    const address = this.#address();
    if (source !== this.#source) this.#edited = undefined;
    this.#source = source;
    this.#options = address.href;
    const frame = document.createElement("iframe");
    this.#frame = frame;
    running.add(this);

    const link = this.hasAttribute("link") ? source : await linkOf(source);
    if (this.#frame !== frame) return;
    address.search += `&theme=${this.#theme()}`;
    address.hash = this.#edited ? `${link}~${this.#edited}` : link;
    frame.src = address.href;
    frame.title = this.title || frameTitle(languageOf(this), this.getAttribute("file"));
    frame.allow = "clipboard-write";
    frame.onload = () => this.#sendTheme();
    this.#box.prepend(frame);
  }

  /** Removing the frame frees its worker and its GPU context. */
  #stop(): void {
    this.#frame?.remove();
    this.#frame = undefined;
    running.delete(this);
  }

  #theme(): string {
    const chosen = this.getAttribute("theme");
    if (chosen === "light" || chosen === "dark") return chosen;
    const [red, green, blue] =
      getComputedStyle(this.#box)
        .outlineColor.match(/-?\d[\d.e-]*/g)
        ?.map(Number) ?? [];
    return 0.3 * red + 0.6 * green + 0.1 * blue > 0.5 ? "dark" : "light";
  }

  #sendTheme(): void {
    this.#frame?.contentWindow?.postMessage({ dreamshader: 1, type: "theme", theme: this.#theme() }, this.#origin());
  }

  #origin(): string {
    return new URL(this.#options).origin;
  }

  /** Errors are no reason to hide an embed that its author wrote out: they may be the point. */
  #judge(verdict: "runs" | "fails" | "unopened"): void {
    if (verdict !== "runs" && this.onDecline) {
      this.onDecline();
      return;
    }
    this.onDecline = undefined;
    if (verdict === "unopened" && blocksIn(this).length > 0) {
      this.#stop();
      this.#broken = this.#source;
    }
    this.#update();
  }

  #receive = ({ source, origin, data }: MessageEvent): void => {
    if (!source || source !== this.#frame?.contentWindow || origin !== this.#origin() || data?.dreamshader !== 1)
      return;
    if (data.type === "ready") this.#sendTheme();
    if (data.type === "verdict") this.#judge(data.verdict);
    if (data.type === "edit" && /^v\d+\/[\w-]+$/.test(data.link)) this.#edited = data.link;
  };
}
