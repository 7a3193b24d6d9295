import { readFileSync } from "node:fs";
import { initSync } from "./compiler.js";

initSync({ module: readFileSync(new URL("./compiler_bg.wasm", import.meta.url)) });

export * from "./index.ts";
