import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { extname } from "node:path";
import { LANGUAGES } from "@pegbox/messages";
import compression from "compression";
import expressStaticGzip from "express-static-gzip";
import { securityHeaders } from "./securityHeaders.ts";

const HEADERS = securityHeaders({ dev: false });
const IN_LANGUAGE = new RegExp(`^/(${LANGUAGES.slice(1).join("|")})(?=/)`);
const FOR_EVER = "public, max-age=31536000, immutable";

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Serves the exported site in `folder`, from the compressed copies where the caller takes them. */
export function serveFiles(folder: string): RequestListener {
  // The installed package has no room for those copies.
  const compress = compression() as Middleware;
  const middleware = expressStaticGzip(folder, {
    enableBrotli: true,
    orderPreference: ["br"],
    index: false,
    // File times differ between instances and are lost in a tarball, so nothing may depend on them.
    serveStatic: { etag: false, lastModified: false, acceptRanges: false, redirect: false },
  });

  function send(
    path: string,
    request: IncomingMessage,
    response: ServerResponse,
    otherwise: () => void,
  ): void {
    response.setHeader("Cache-Control", path.startsWith("/_next/static/") ? FOR_EVER : "no-cache");
    middleware(Object.assign(request, { url: path, path }), response, () => {
      response.removeHeader("Content-Encoding");
      response.removeHeader("Content-Type");
      otherwise();
    });
  }

  function sendOrMiss(path: string, request: IncomingMessage, response: ServerResponse): void {
    send(fileFor(path), request, response, () => {
      response.statusCode = 404;
      const missing = `${IN_LANGUAGE.exec(path)?.[0] ?? ""}/404.html`;
      send(missing, request, response, () => response.end());
    });
  }

  return (request, response) => {
    const { url = "/", method } = request;
    const [path = ""] = url.split("?");
    response.setHeaders(HEADERS);
    if (method !== "GET" && method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
    } else if (/^(\/[\w-]+)+\/$/.test(path)) {
      response.writeHead(308, { Location: path.slice(0, -1) + url.slice(path.length) }).end();
    } else {
      compress(request, response, () => sendOrMiss(path, request, response));
    }
  };
}

function fileFor(path: string): string {
  if (path === "/") return "/index.html";
  // Every table has the same page.
  const shared = path.replace(/^((?:\/\w\w)?\/table)\/[^/]+$/, "$1/shell");
  return extname(shared) === "" ? `${shared}.html` : shared;
}
