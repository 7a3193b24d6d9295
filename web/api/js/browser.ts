import init from "./compiler.js";

await init();

export * from "./index.ts";
