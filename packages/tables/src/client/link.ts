import { ok, quote, type Result, refuse } from "@pegbox/core";
import { m } from "@pegbox/messages/tables-client";
import { TABLE_ID } from "../protocol.ts";

/** Where a table is. */
export interface TableAddress {
  /** Such as "http://192.168.1.20:3000". */
  readonly server: string;
  readonly id: string;
}

export function formatLink({ server, id }: TableAddress): string {
  return `${server}/table/${id}`;
}

/** Takes a URL, or a bare host and port. */
export function parseServer(text: string): Result<string> {
  const url = urlOf(text);
  return url ? ok(url.origin) : refuse("bad-server", m.badServer({ text: quote(text) }));
}

/** Takes a link as it comes out of a chat: in quotes or brackets, or with a full stop after it. */
export function parseLink(text: string): Result<TableAddress> {
  const url = urlOf(text);
  // An address copied from the browser may name its language, as in /tr/table/ID.
  const id = url && /^\/(?:api\/|\w\w\/)?tables?\/([^/]*)/.exec(url.pathname)?.[1];
  if (!url || id === undefined) {
    return refuse("bad-link", m.badLink({ text: quote(text) }));
  }
  return TABLE_ID.test(id) ? ok({ server: url.origin, id }) : refuse("bad-link", m.badId());
}

function urlOf(text: string): URL | undefined {
  const bare = text
    .trim()
    .replace(/^[<("'“]/, "")
    .replace(/[>)"'”.,!]{1,4}$/, "");
  const whole = bare.includes("://") ? bare : `http://${bare}`;
  try {
    const url = new URL(whole);
    return url.protocol === "http:" || url.protocol === "https:" ? url : undefined;
  } catch {
    return undefined;
  }
}
