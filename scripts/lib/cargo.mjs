// Runs Cargo, and reads what it says that it did.

import { run } from "./process.mjs";

/**
 * The messages of a command that succeeds. Its progress and the compiler's remarks are printed as usual.
 * @param {string[]} args
 */
export function cargoMessages(args) {
  const format = "--message-format=json-render-diagnostics";
  return messagesIn(run("cargo", [...args, format], { stdio: ["ignore", "pipe", "inherit"] }));
}

/**
 * @param {string} printed By Cargo, with a JSON message format.
 * @returns {{ reason: string, target?: { name: string }, filenames?: string[], executable?: string | null, message?: { rendered: string } }[]}
 */
export function messagesIn(printed) {
  const lines = printed.split("\n").filter((line) => line.startsWith("{"));
  return lines.map((line) => JSON.parse(line));
}
