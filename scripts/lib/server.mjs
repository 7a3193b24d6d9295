import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves a folder on loopback, as a static host would. Port 0 picks a free one.
 * @param {string} folder
 * @param {{ port?: number, base?: string }} [options] `base` starts and ends with `/`.
 */
export async function serve(folder, { port = 0, base = "/" } = {}) {
  const sendFile = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    // A page on another origin loads embed.js as a module, which browsers allow only with this header.
    response.setHeader("Access-Control-Allow-Origin", "*");
    return sendFile(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}${base}` };
}

const DEFAULT_PORT = 8080;

/**
 * Serves the playground for a person, on the default port or, if that is taken, on a free one.
 * @param {string} folder
 * @param {string | undefined} port As typed after `--port`.
 */
export async function servePlayground(folder, port) {
  try {
    const { url } = await serve(folder, { port: Number(port ?? DEFAULT_PORT) }).catch((error) => {
      if (port === undefined && error.code === "EADDRINUSE") return serve(folder);
      throw error;
    });
    console.log(`The playground is at ${url} (Ctrl+C stops it)`);
  } catch (error) {
    console.error(`Cannot serve on port ${port ?? DEFAULT_PORT}: ${error instanceof Error ? error.message : error}`);
    process.exit(1);
  }
}
