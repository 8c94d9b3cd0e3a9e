import { once } from "node:events";
import { type Reader, RefusalError, unwrap } from "@pegbox/core";
import { m } from "@pegbox/messages/terminal-commands";
import { reject } from "./exit.ts";
import { readLines } from "./lines.ts";

const LONGEST_REQUEST = 4_000_000;

/** Answers each line of JSON on stdin with a line of JSON. A refusal spoils only its own line. */
export async function serveBatch<Request>(
  read: Reader<Request>,
  respond: (request: Request) => unknown,
): Promise<void> {
  for await (const line of readLines(process.stdin.setEncoding("utf8"), LONGEST_REQUEST)) {
    let reply: unknown;
    try {
      reply = await respond(unwrap(read(parseJson(unwrap(line)))));
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      reply = { error: error.message };
    }
    if (!process.stdout.write(`${JSON.stringify(reply)}\n`)) await once(process.stdout, "drain");
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return reject(m.notJson());
  }
}
