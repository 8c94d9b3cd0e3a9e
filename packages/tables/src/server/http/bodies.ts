import type { IncomingMessage } from "node:http";
import { finished } from "node:stream";
import {
  messageOf,
  ok,
  printable,
  type Reader,
  type Result,
  readerOf,
  refuse,
  unwrap,
} from "@pegbox/core";
import { m } from "@pegbox/messages/tables-refusals";
import * as z from "zod/mini";
import {
  LONGEST_CHAT,
  LONGEST_NAME,
  OWN_TOKEN,
  REQUEST_KEY,
  TURN_SECONDS,
} from "../../protocol.ts";

const count = z.int().check(z.minimum(0));
const token = z.optional(z.string().check(z.regex(OWN_TOKEN)));
const key = z.optional(z.string().check(z.regex(REQUEST_KEY)));

export const BODIES = {
  tableRequest: readerOf(
    m.request(),
    z.object({
      game: z.string(),
      name: z.string(),
      rules: z.optional(z.unknown()),
      seats: z.optional(z.int()),
      turnSeconds: z.optional(
        z.int().check(z.minimum(TURN_SECONDS.least), z.maximum(TURN_SECONDS.most)),
      ),
      token,
    }),
  ),
  guest: readerOf(m.request(), z.object({ name: z.string(), token })),
  move: readerOf(m.request(), z.object({ after: count, move: z.unknown(), key })),
  chat: readerOf(m.request(), z.object({ text: z.string(), key })),
  bots: readerOf(m.request(), z.object({ seat: z.optional(count), bot: z.optional(z.unknown()) })),
  standIn: readerOf(m.request(), z.object({ seat: count, on: z.boolean() })),
};

export async function readBody<Value>(
  request: IncomingMessage,
  most: number,
  read: Reader<Value>,
): Promise<Value> {
  const body = read(parseJson(unwrap(await readText(request, most))));
  return unwrap(body.ok ? body : refuse("bad-request", messageOf(body.error)));
}

/** Refuses as soon as the body is too long. The rest is let run, so that the caller hears why. */
function readText(request: IncomingMessage, most: number): Promise<Result<string>> {
  return new Promise((resolve) => {
    const tooLong = refuse("too-long", m.tooLong({ most }));
    if (Number(request.headers["content-length"]) > most) resolve(tooLong);
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > most) resolve(tooLong);
      else chunks.push(chunk);
    });
    finished(request, (error) =>
      resolve(
        error
          ? refuse("bad-request", m.cutOff())
          : ok(
              Buffer.concat(chunks)
                .toString()
                .replace(/^\uFEFF/, ""),
            ),
      ),
    );
  });
}

function parseJson(text: string): unknown {
  try {
    return text.trim() === "" ? {} : JSON.parse(text);
  } catch {
    return unwrap(refuse("bad-request", m.notJson()));
  }
}

export function cleanName(text: string): string {
  return oneLine(text, "name", LONGEST_NAME);
}

export function cleanChat(text: string): string {
  return oneLine(text, "chat", LONGEST_CHAT);
}

function oneLine(text: string, subject: "name" | "chat", most: number): string {
  const line = printable(text.normalize("NFC").replace(/\s+/g, " ").trim());
  const seen = /[^\p{Default_Ignorable_Code_Point}\s]/u.test(line);
  if (seen && [...line].length <= most) return line;
  return unwrap(refuse("bad-request", m.badLength({ subject, most })));
}
