// A host that sends brotli down one slow line, and counts what has arrived.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { filesUnder } from "../../scripts/lib/process.mjs";

/** 4 Mbit/s. */
const BYTES_A_TICK = 10_000;
const TICK_MS = 20;

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** What loads on use is large and slow to compress well. If it does compete, it only counts for more. */
const ON_USE = /(converter|decoder)_bg|explanations|engine-functions|zh-CN|zip\.js|\.(png|webp)$/;

/** All files are compressed beforehand, since a wait for one would hide that it competes. */
export function compress(folder) {
  const entry = (file) => {
    const params = { [constants.BROTLI_PARAM_QUALITY]: ON_USE.test(file) ? 1 : 11 };
    return [`/${file}`, brotliCompressSync(readFileSync(path.join(folder, file)), { params })];
  };
  return new Map(filesUnder(folder).map(entry));
}

/** Serves until test `t` ends. `delivered` has the bytes so far, by file. */
export async function serveSlowly(t, files) {
  const delivered = new Map();
  const sending = new Set();
  const server = createServer((request, response) => {
    const file = request.url.replace(/\?.*/, "").replace(/\/$/, "/index.html");
    if (!files.has(file)) return response.writeHead(404).end();
    response.writeHead(200, {
      "Cache-Control": "max-age=600",
      "Content-Encoding": "br",
      "Content-Type": TYPES[path.extname(file)] ?? "text/plain",
    });
    sending.add({ file, response, rest: files.get(file) });
  });
  const line = setInterval(() => {
    const share = Math.ceil(BYTES_A_TICK / sending.size);
    for (const transfer of sending) {
      const { file, response, rest } = transfer;
      response.write(rest.subarray(0, share));
      delivered.set(file, (delivered.get(file) ?? 0) + Math.min(share, rest.length));
      transfer.rest = rest.subarray(share);
      if (transfer.rest.length > 0) continue;
      sending.delete(transfer);
      response.end();
    }
  }, TICK_MS);
  t.after(() => {
    clearInterval(line);
    server.close().closeAllConnections();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, delivered };
}
