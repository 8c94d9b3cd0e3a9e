import type { Refusal } from "@pegbox/core";

export const API_HEADERS = { "cache-control": "no-store", "x-content-type-options": "nosniff" };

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
  "too-long": 413,
  "too-many": 429,
  unavailable: 503,
};

export function answer(
  status: number,
  body: unknown,
  headers: Record<string, string> = {},
): Response {
  return new Response(JSON.stringify(body), {
    status,
    headers: { ...API_HEADERS, "content-type": "application/json; charset=utf-8", ...headers },
  });
}

export function answerRefusal({
  code,
  reason,
  retryAfter,
}: Refusal & { retryAfter?: number }): Response {
  const status = STATUS_OF[code] ?? 422;
  return answer(
    status,
    { error: reason, code },
    {
      ...(status === 401 && { "www-authenticate": "Bearer" }),
      ...((status === 429 || status === 503) && { "retry-after": String(retryAfter ?? 5) }),
    },
  );
}
