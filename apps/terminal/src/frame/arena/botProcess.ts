import { once } from "node:events";
import type { Readable } from "node:stream";
import { ok, type Refused, type Result, refuse } from "@pegbox/core";
import { m } from "@pegbox/messages/bot-programs";
import { readLines } from "../lines.ts";
import { startProcessGroup } from "./processGroup.ts";

/** The most characters that a program may write for one move. */
const LONGEST_ANSWER = 65_536;
/** How long a program has to end by itself, once its input has. */
const GRACE_MS = 250;
const NOT_FOUND = 127;

export interface ProcessOptions {
  readonly moveMs: number;
  /** Without it, the program's stderr is thrown away. */
  readonly onStderr?: ((line: string) => void) | undefined;
}

/** One life of a program. After its first fault it is dead, and gives that fault to every question. */
export interface BotProcess {
  /** Writes a line, and reads one. */
  ask(line: string): Promise<Result<string>>;
  kill(): Promise<void>;
  /** Ends its input first, so that it may tidy up. */
  close(): Promise<void>;
}

export function startBotProcess(command: string, { moveMs, onStderr }: ProcessOptions): BotProcess {
  const { child, kill } = startProcessGroup(command, onStderr ? "pipe" : "ignore");
  let waiting: ((answer: Result<string>) => void) | undefined;
  let fault: Refused | undefined;
  let heard = "";

  function answer(result: Result<string>): void {
    waiting?.(result);
    waiting = undefined;
  }

  function fail(why: Refused): void {
    fault ??= why;
    answer(fault);
    child.stdout?.destroy();
    void kill();
  }

  function hear(chunk: string): void {
    heard += chunk;
    const text = heard.trimStart();
    const end = text.indexOf("\n");
    if (heard.length > LONGEST_ANSWER) {
      fail(refuse("flood", m.tooLong({ longest: LONGEST_ANSWER })));
    } else if ((waiting ? text.slice(end < 0 ? text.length : end) : text).trim() !== "") {
      fail(refuse("flood", m.extraLines()));
    } else if (end >= 0) {
      heard = "";
      answer(ok(text.slice(0, end).trim()));
    }
  }

  child.stdout?.setEncoding("utf8").on("data", hear);
  // A broken pipe is reported as the exit that caused it.
  child.stdin?.on("error", () => {});
  child.on("error", ({ message }) => fail(refuse("exited", m.notStarted({ why: message }))));
  child.on("close", (code, signal) => fail(exitOf(code, signal)));
  if (child.stderr && onStderr) void relay(child.stderr, onStderr);

  return {
    ask(line) {
      if (fault) return Promise.resolve(fault);
      return new Promise((resolve) => {
        const late = (): void => {
          if (waiting === settle) fail(refuse("late", m.late({ moveMs })));
        };
        // An answer that came while this thread was busy is read before the verdict.
        const timer = setTimeout(() => setImmediate(late), moveMs);
        const settle = (result: Result<string>): void => {
          clearTimeout(timer);
          resolve(result);
        };
        waiting = settle;
        child.stdin?.write(`${line}\n`);
      });
    },
    kill,
    async close() {
      child.stdin?.end();
      const signal = AbortSignal.timeout(GRACE_MS);
      if (!fault) await once(child, "close", { signal }).catch(() => {});
      await kill();
      // A process that left the group could otherwise hold the pipes, and this process, open.
      for (const stream of child.stdio) stream?.destroy();
    },
  };
}

function exitOf(code: number | null, signal: string | null): Refused {
  if (code === null) return refuse("exited", m.killed({ signal: signal ?? "" }));
  return refuse("exited", code === NOT_FOUND ? m.notFound() : m.exited({ code }));
}

async function relay(stream: Readable, onLine: (line: string) => void): Promise<void> {
  try {
    for await (const line of readLines(stream.setEncoding("utf8"), LONGEST_ANSWER)) {
      onLine(line.ok ? line.value : line.error.reason);
    }
  } catch {
    // The stream was closed along with the program.
  }
}
