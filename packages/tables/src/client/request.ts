import { ok, printable, type Refusal, type Refused, type Result, refuse } from "@pegbox/core";
import { type Message, sayIfKnown } from "@pegbox/messages";
import { m } from "@pegbox/messages/tables-client";

export const TIMEOUT_MS = 10_000;

/** The code of a request that got no answer, and so may or may not have been carried out. */
export const UNREACHABLE = "unreachable";
/** The server is there, and has no time for the request now. */
export const BUSY = "busy";

export interface Call {
  readonly server: string;
  /** After "/api/tables". */
  readonly path: string;
  readonly token?: string | undefined;
  /** With a body it is a POST. */
  readonly body?: object;
}

interface RefusalBody {
  readonly error?: unknown;
  readonly code?: unknown;
  readonly message?: unknown;
}

/** Follows one redirect, and only to https on the same host, so that a token goes to no other. */
export async function send(call: Call, signal: AbortSignal): Promise<Response> {
  const response = await sendOnce(call, signal);
  const server = upgradeOf(call.server, response);
  return server === null ? response : sendOnce({ ...call, server }, signal);
}

function sendOnce({ server, path, token, body }: Call, signal: AbortSignal): Promise<Response> {
  return fetch(`${server}/api/tables${path}`, {
    method: body === undefined ? "GET" : "POST",
    headers: {
      ...(body !== undefined && { "content-type": "application/json" }),
      ...(token !== undefined && { authorization: `Bearer ${token}` }),
    },
    body: body === undefined ? null : JSON.stringify(body),
    redirect: "manual",
    signal,
  });
}

function redirectOf(server: string, { status, headers }: Response): URL | null {
  const location = status >= 300 && status < 400 ? headers.get("location") : null;
  return location === null ? null : new URL(location, server);
}

function upgradeOf(server: string, response: Response): string | null {
  const [from, to] = [new URL(server), redirectOf(server, response)];
  const upgrades = from.protocol === "http:" && to?.protocol === "https:";
  return upgrades && to.hostname === from.hostname ? to.origin : null;
}

/** The https address to which a server redirects, if it does. Asking first keeps tokens off http. */
export async function secureAddressOf(server: string): Promise<Result<string>> {
  if (server.startsWith("https:")) return ok(server);
  try {
    const response = await sendOnce({ server, path: "" }, AbortSignal.timeout(TIMEOUT_MS));
    await response.body?.cancel();
    return ok(upgradeOf(server, response) ?? server);
  } catch {
    return unanswered(server);
  }
}

/** Any server may be behind a link, so no text of its reaches a screen with control characters. */
export function parseJson(text: string): unknown {
  return JSON.parse(text, (_key, value) => (typeof value === "string" ? printable(value) : value));
}

export async function ask<Value>(
  call: Call,
  signal: AbortSignal = AbortSignal.timeout(TIMEOUT_MS),
): Promise<Result<Value>> {
  try {
    return await readAnswer(await send(call, signal), call.server);
  } catch {
    return unanswered(call.server);
  }
}

/** For a request that is safe to repeat: one lost answer need not trouble the player. */
export async function askTwice<Value>(call: Call): Promise<Result<Value>> {
  const answer = await ask<Value>(call);
  return !answer.ok && answer.error.code === UNREACHABLE ? ask(call) : answer;
}

export async function readAnswer<Value>(
  response: Response,
  server: string,
): Promise<Result<Value>> {
  const elsewhere = redirectOf(server, response);
  if (elsewhere !== null) {
    return refuse("redirected", m.redirected({ server, elsewhere: elsewhere.origin }));
  }
  const body = parseJson(await response.text()) as RefusalBody;
  if (response.ok) return ok(body as Value);
  const code = response.status >= 500 && body.code !== BUSY ? UNREACHABLE : String(body.code);
  return refuse(code, reasonIn(body) ?? m.badStatus({ server, status: response.status }));
}

/** A released server sends no message, and a page may not have loaded the area of one. */
function reasonIn({ message, error }: RefusalBody): Message | string | undefined {
  const words = sayIfKnown(message);
  if (words && words === printable(words)) return message as Message;
  return typeof error === "string" ? error : undefined;
}

export function unanswered(server: string): Refused {
  return refuse(UNREACHABLE, m.unanswered({ server }));
}

/** The table has expired or never was, or the seat has been given up. */
export function isGone({ code }: Refusal): boolean {
  return code === "no-table" || code === "no-token";
}
