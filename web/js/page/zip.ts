// A chunk of its own, fetched when a zip is first read or written.

export { unzipSync, zipSync } from "fflate";
