// It is run as it stands, so it is plain JavaScript.
import { once } from "node:events";
import { createServer } from "node:http";
import next from "next";

/** @typedef {{ handle: import("node:http").RequestListener, close(): Promise<void> }} Tables */

/**
 * Next serves the pages, and the API goes straight to the tables. Through a Next route, each move
 * costs several times as much, each open stream holds far more memory, and the caller's address
 * cannot be known.
 * @param {{ host: string, port: number, dev?: boolean }} options
 * @returns {Promise<string>} Where it listens.
 */
export async function serve({ host, port, dev = false }) {
  // Next bundles the tables, which are TypeScript, and src/server/serveTables.ts hands them over.
  /** @type {Promise<Tables>} */
  const opening = new Promise((takeTables) => Object.assign(globalThis, { takeTables }));
  const pages = next({ dir: import.meta.dirname, hostname: host, port, dev });
  await pages.prepare();
  const servePage = pages.getRequestHandler();
  const tables = await opening;

  const server = createServer((request, response) => {
    if (request.url?.startsWith("/api/")) tables.handle(request, response);
    else void servePage(request, response);
  });
  await once(server.listen(port, host), "listening");

  /** @returns {Promise<void>} */
  async function stop() {
    server.close();
    await tables.close();
    process.exit(0);
  }
  process.on("SIGTERM", stop).on("SIGINT", stop);

  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  return `http://${host.includes(":") ? `[${host}]` : host}:${bound.port}`;
}
