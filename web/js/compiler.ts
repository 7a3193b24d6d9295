// The compiler's worker. It answers each request with one message, and a trap surfaces as its `error` event, upon which
// the page starts another. Besides:
// - A number from the page asks for the compiler's parts up to that one. A number from here says that they are loaded,
//   and `unloadable` that they could not be. The first comes unasked.
// - `warm` says that the user is about to type, and `outdated` that the last answer lacked a download that is now here.

import { LAST_PART, loadCompiler } from "./compiler-parts.ts";
import { withEngineFunctions } from "./engine-functions.ts";

/** Browsers optimise WebAssembly only once it has run for a while, and until then a compile takes twice as long. */
const WARM_UP_MS = 400;

/** If the part that makes the picture is here this soon after the start, an answer without it would only flicker. */
const BRIEF_MS = 400;
const SHADERS = 1;

const pause = (milliseconds = 0): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function start(): Promise<void> {
  const brief = pause(BRIEF_MS);
  const { compiler, words, loadUpTo } = await loadCompiler();
  const session = new compiler.Session();
  const run = withEngineFunctions(compiler.EngineFunctions, () => postMessage("outdated"));

  let latest: object | undefined;
  let spent = 0;
  /** Always of the latest request: an older one would put older files back. */
  const answer = async (changes = {}): Promise<unknown> => {
    const start = performance.now();
    const value = await run((engine) => session.answer({ ...latest, ...changes }, words, engine));
    spent += performance.now() - start;
    return value;
  };
  const load = async (last: number): Promise<boolean> => {
    try {
      for (let part = SHADERS; part <= last; part++) {
        await loadUpTo(part);
        postMessage(part);
      }
      return true;
    } catch {
      postMessage("unloadable");
      return false;
    }
  };
  /** Compiles the project again and again, until the time is spent or the page has a request. */
  const warmUp = async (): Promise<void> => {
    const request = latest;
    if (!(await load(LAST_PART))) return;
    while (request && request === latest && spent < WARM_UP_MS) {
      await answer({ task: "Compile" });
      await pause();
    }
  };
  addEventListener("message", ({ data }) => {
    if (data === "warm") {
      warmUp().catch(reportError);
    } else if (typeof data === "number") {
      load(data);
    } else {
      latest = data;
      answer().then(postMessage, reportError);
    }
  });
  await Promise.race([load(SHADERS), brief]);
  postMessage(0);
}

// A failed download must reach the page as an error, which a rejected promise would not.
start().catch(reportError);
