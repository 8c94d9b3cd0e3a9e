import { printable, type Reader, readerOf, refuse, unwrap } from "@pegbox/core";
import * as z from "zod/mini";
import { LONGEST_CHAT, LONGEST_NAME, TURN_SECONDS } from "../../protocol.ts";

const count = z.int().check(z.minimum(0));

export const BODIES = {
  order: readerOf(
    "request",
    z.object({
      game: z.string(),
      name: z.string(),
      rules: z.optional(z.unknown()),
      seats: z.optional(z.int()),
      turnSeconds: z.optional(
        z.int().check(z.minimum(TURN_SECONDS.least), z.maximum(TURN_SECONDS.most)),
      ),
    }),
  ),
  guest: readerOf("request", z.object({ name: z.string() })),
  move: readerOf("request", z.object({ after: count, move: z.unknown() })),
  chat: readerOf("request", z.object({ text: z.string() })),
  bots: readerOf("request", z.object({ seat: z.optional(count), bot: z.optional(z.unknown()) })),
  standIn: readerOf("request", z.object({ seat: count, on: z.boolean() })),
};

/** Stops reading as soon as the body is too long, whatever its headers claim. */
export async function readBody<Value>(
  request: Request,
  most: number,
  read: Reader<Value>,
): Promise<Value> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const tooLong = refuse("too-long", `A request may have at most ${most} bytes.`);
  if (Number(request.headers.get("content-length")) > most) unwrap(tooLong);
  const reader = request.body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    size += part.value.length;
    if (size > most) unwrap(tooLong);
    chunks.push(part.value);
  }
  const body = read(parseJson(new TextDecoder().decode(Buffer.concat(chunks))));
  return unwrap(body.ok ? body : refuse("bad-request", body.error.reason));
}

function parseJson(text: string): unknown {
  try {
    return text.trim() === "" ? {} : JSON.parse(text);
  } catch {
    return unwrap(refuse("bad-request", "The body is not JSON."));
  }
}

export function cleanName(text: string): string {
  return oneLine(text, "A name", LONGEST_NAME);
}

export function cleanChat(text: string): string {
  return oneLine(text, "A message", LONGEST_CHAT);
}

function oneLine(text: string, subject: string, most: number): string {
  const line = printable(text.normalize("NFC").replace(/\s+/g, " ").trim());
  const seen = /[^\p{Default_Ignorable_Code_Point}\s]/u.test(line);
  if (seen && [...line].length <= most) return line;
  return unwrap(refuse("bad-request", `${subject} must have from 1 to ${most} characters.`));
}
