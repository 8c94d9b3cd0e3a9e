import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage } from "node:http";

const ADDRESS_HEADER = "x-pegbox-address";

/**
 * Next gives a route no socket, and passes on an X-Forwarded-For that anyone can write. So each
 * request is stamped with its true address as Node receives it.
 */
export function stampAddresses(behindProxy: boolean): void {
  subscribe("http.server.request.start", (message) => {
    const { headers, socket } = (message as { request: IncomingMessage }).request;
    // The last entry is the one that the proxy itself added.
    const forwarded = String(headers["x-forwarded-for"] ?? "")
      .split(",")
      .at(-1)
      ?.trim();
    headers[ADDRESS_HEADER] = (behindProxy && forwarded) || socket.remoteAddress;
  });
}

export function addressOf(request: Request): string {
  return request.headers.get(ADDRESS_HEADER) ?? "unknown";
}
