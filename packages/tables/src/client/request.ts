import { ok, printable, type Result, refuse } from "@pegbox/core";

const PATIENCE_MS = 10_000;

/** The code of a request that got no answer, and so may or may not have been carried out. */
export const UNREACHABLE = "unreachable";

export interface Call {
  readonly server: string;
  /** After "/api/tables". */
  readonly path: string;
  readonly token?: string | undefined;
  /** With a body it is a POST. */
  readonly body?: object;
}

export function send({ server, path, token, body }: Call, signal: AbortSignal): Promise<Response> {
  return fetch(`${server}/api/tables${path}`, {
    method: body === undefined ? "GET" : "POST",
    headers: {
      ...(body !== undefined && { "content-type": "application/json" }),
      ...(token !== undefined && { authorization: `Bearer ${token}` }),
    },
    body: body === undefined ? null : JSON.stringify(body),
    redirect: "error",
    signal,
  });
}

/** Any server may be behind a link, so no text of its reaches a screen with control characters. */
export function parseJson(text: string): unknown {
  return JSON.parse(text, (_key, value) => (typeof value === "string" ? printable(value) : value));
}

export async function ask<Value>(call: Call): Promise<Result<Value>> {
  try {
    return await readAnswer(await send(call, AbortSignal.timeout(PATIENCE_MS)), call.server);
  } catch {
    return refuse(UNREACHABLE, `No Pegbox server answers at ${call.server}.`);
  }
}

export async function readAnswer<Value>(
  response: Response,
  server: string,
): Promise<Result<Value>> {
  const body = parseJson(await response.text()) as { error?: string; code?: string };
  if (response.ok) return ok(body as Value);
  const code = response.status >= 500 ? UNREACHABLE : String(body.code);
  return refuse(code, String(body.error ?? `${server} answered with status ${response.status}.`));
}
