import type { ServerResponse } from "node:http";
import type { Refusal } from "@pegbox/core";

export const API_HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
};

/** Any other refusal is of a well-formed request that the game does not allow: 422. */
const STATUS_OF: Readonly<Record<string, number>> = {
  "bad-request": 400,
  "bad-order": 400,
  "no-token": 401,
  "not-host": 403,
  "no-table": 404,
  "no-route": 404,
  "wrong-method": 405,
  full: 409,
  "seat-taken": 409,
  stale: 409,
  "not-over": 409,
  present: 409,
  closed: 409,
  "too-long": 413,
  "too-many": 429,
  unavailable: 503,
  busy: 503,
};

/** What a route replies, unless it has opened a stream. */
export interface Answer {
  readonly status: number;
  readonly body: unknown;
  readonly headers?: Readonly<Record<string, string>>;
}

export function answer(status: number, body: unknown): Answer {
  return { status, body };
}

export function answerRefusal({
  code,
  reason,
  message,
  retryAfter,
}: Refusal & { retryAfter?: number }): Answer {
  const status = STATUS_OF[code] ?? 422;
  return {
    status,
    body: { error: reason, code, message },
    headers: {
      ...(status === 401 && { "www-authenticate": "Bearer" }),
      ...((status === 429 || status === 503) && { "retry-after": String(retryAfter ?? 5) }),
    },
  };
}

export function sendAnswer(response: ServerResponse, { status, body, headers }: Answer): void {
  const json = JSON.stringify(body);
  response
    .writeHead(status, {
      ...API_HEADERS,
      "content-type": "application/json; charset=utf-8",
      "content-length": Buffer.byteLength(json),
      ...headers,
    })
    .end(json);
}
