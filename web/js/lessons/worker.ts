// The judge's worker, which only a lesson starts: it answers each case with its verdict.

import { LAST_PART, loadCompiler } from "../compiler-parts.ts";
import { withEngineFunctions } from "../engine-functions.ts";
import { judge } from "./judge.ts";
import { Probe } from "./probe.ts";
import type { Case, Verdict } from "./protocol.ts";

async function load(): Promise<(given: Case) => Promise<Verdict>> {
  const { compiler, words, loadUpTo } = await loadCompiler();
  await loadUpTo(LAST_PART);
  const run = withEngineFunctions(compiler.EngineFunctions, () => {});
  let made: Probe | undefined;
  const probe = (): Probe => {
    made ??= new Probe();
    return made;
  };
  return (given) => run((engine) => judge(given, { compile: (it) => compiler.compile(it, words, engine), probe }));
}

const loading = load();
// A failure must reach the page as an error, which a rejected promise would not.
addEventListener("message", ({ data }) => loading.then((answer) => answer(data)).then(postMessage, reportError));
