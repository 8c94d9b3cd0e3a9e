import { messageOf, type Result } from "@pegbox/core";
import type { Message } from "@pegbox/messages";
import { t } from "@pegbox/messages/terminal";
import { beforeLeaving, interrupt } from "../exit.ts";
import { readLines } from "../lines.ts";

const LONGEST_LINE = 1000;
const CTRL_C = "\x03";
const CTRL_D = "\x04";
const ERASERS = "\x7f\b";

/** Line mode's two sides: whole lines out, and whole lines in. */
export interface LineIO {
  /** The lines will be heard: no grids, charts or symbols unless they are asked for. */
  readonly screenReader: boolean;
  say(...lines: readonly string[]): void;
  refuse(why: Message | string): void;
  /** The next line that is not blank, or null at the end of input. A secret is not echoed. */
  ask(question: string, options?: { readonly secret?: boolean }): Promise<string | null>;
  /** The same, without asking. */
  listen(): Promise<string | null>;
  /** Resolves when all that was said has been written. */
  flush(): Promise<void>;
}

let saved = (): Promise<void> => Promise.resolve();

/** Holds each line back until what came before it is saved, so that no printed move can be lost. */
export function holdLinesFor(saving: () => Promise<void>): void {
  saved = saving;
}

export function createLineIO(output: NodeJS.WriteStream, screenReader = false): LineIO {
  const { stdin } = process;
  const lines = readLines(typing(), LONGEST_LINE);
  let written = Promise.resolve();
  const flush = (): Promise<void> => written;
  beforeLeaving(flush);

  // Without echo the terminal does no editing either, so that is done here.
  async function* typing(): AsyncGenerator<string> {
    let unseen = "";
    for await (const chunk of stdin.setEncoding("utf8")) {
      if (!stdin.isRaw) {
        yield unseen + chunk;
        unseen = "";
        continue;
      }
      for (const key of chunk) {
        if (key === CTRL_D) return;
        if (key === CTRL_C) interrupt("SIGINT");
        else unseen = ERASERS.includes(key) ? unseen.slice(0, -1) : unseen + key;
        if (key !== "\r" && key !== "\n" && unseen.length <= LONGEST_LINE) continue;
        yield unseen;
        unseen = "";
      }
    }
  }

  function say(...said: readonly string[]): void {
    const text = said.map((line) => `${line}\n`).join("");
    written = Promise.all([written, saved()]).then(() => void output.write(text));
  }

  async function read(question: string, secret: boolean): Promise<Result<string> | undefined> {
    const hidden = secret && stdin.isTTY;
    if (hidden) stdin.setRawMode(true);
    await written;
    output.write(stdin.isTTY && output.isTTY ? `${question} ` : `${question}\n`);
    const { value } = await lines.next();
    if (hidden && !stdin.destroyed) stdin.setRawMode(false);
    if (hidden || (stdin.isTTY && !value)) say("");
    return value ?? undefined;
  }

  const refuse = (why: Message | string): void => say(t.refused({ why }));

  return {
    screenReader,
    say,
    refuse,
    flush,
    async listen() {
      for (let next = await lines.next(); !next.done; next = await lines.next()) {
        if (next.value.ok) return next.value.value;
        refuse(messageOf(next.value.error));
      }
      return null;
    },
    async ask(question, { secret = false } = {}) {
      for (;;) {
        const line = await read(question, secret);
        if (line === undefined) return null;
        if (line.ok) return line.value;
        refuse(messageOf(line.error));
      }
    },
  };
}
