// The compiler's worker: it says when it is ready, and then answers each request with one message. `warm`,
// which has no answer, says that the user is about to type.
// A trap surfaces as its `error` event, upon which the page starts another.

import { withEngineFunctions } from "./engine-functions.ts";
import { fetchWords } from "./worker-words.ts";

type Compiler = typeof import("../api/js/worker.js");

async function loadCompiler(): Promise<Compiler> {
  const compiler: Compiler = await import(new URL("worker.js", import.meta.url).href);
  await compiler.default();
  return compiler;
}

/** Browsers optimise WebAssembly only once it has run for a while, and until then a compile takes twice as long. */
const WARM_UP_MS = 400;

async function start(): Promise<void> {
  const [compiler, ...texts] = await Promise.all([loadCompiler(), fetchWords("compiler.ftl"), fetchWords("fixes.txt")]);
  const words = new compiler.Words(...texts);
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
  /** Compiles the project again and again, until the time is spent or the page has a request. */
  const warmUp = async (): Promise<void> => {
    const request = latest;
    while (request && request === latest && spent < WARM_UP_MS) {
      await answer({ task: "Compile" });
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
  addEventListener("message", ({ data }) => {
    if (data === "warm") {
      warmUp().catch(reportError);
    } else {
      latest = data;
      answer().then(postMessage, reportError);
    }
  });
  postMessage(null);
}

// A failed download must reach the page as an error, which a rejected promise would not.
start().catch(reportError);
