import { printable, RefusalError, refuse } from "@pegbox/core";
import type { Message } from "@pegbox/messages";
import { t } from "@pegbox/messages/terminal-commands";
import { CommanderError } from "commander";

const BAD_INPUT = 2;
const BUG = 1;
const SIGNAL_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;
/** A store that hangs must not keep the program from ending. */
const CLEANUP_TIMEOUT_MS = 5000;

type Cleanup = () => unknown;

const cleanups = new Set<Cleanup>();
let leaving = false;

/** Refuses what was asked: the reason goes to stderr, and the exit code is 2. */
export function reject(why: Message | string): never {
  throw new RefusalError(refuse("bad-usage", why).error);
}

export function guardProcess(): void {
  process.on("uncaughtException", fail);
  // The reader has gone, as `head` does, or the terminal has.
  process.stdout.on("error", (error: NodeJS.ErrnoException) =>
    error.code === "EPIPE" || error.code === "EIO" ? leave(0) : fail(error),
  );
}

/**
 * Has a cleanup done on every way out, and returns the way to cancel it. Signals are caught only
 * from the first cleanup on, so that Ctrl-C stops a long computation at once.
 */
export function beforeLeaving(cleanup: Cleanup): () => void {
  for (const signal of Object.keys(SIGNAL_CODES)) {
    process.off(signal, interrupt).on(signal, interrupt);
  }
  cleanups.add(cleanup);
  return () => cleanups.delete(cleanup);
}

export function interrupt(signal: keyof typeof SIGNAL_CODES): void {
  void leave(SIGNAL_CODES[signal]);
}

/** Does the cleanups, prints any message once the terminal is restored, and ends the process. */
export async function leave(code: number, message?: string): Promise<void> {
  if (leaving) return;
  leaving = true;
  process.stderr.on("error", () => {});
  const timeout = setTimeout(() => process.exit(code), CLEANUP_TIMEOUT_MS);
  await Promise.allSettled([...cleanups].map(async (cleanup) => cleanup()));
  clearTimeout(timeout);
  if (message !== undefined) process.stderr.write(`pegbox: ${printable(message)}\n`);
  process.stdout.write("", () => process.exit(code));
}

export function fail(error: unknown): Promise<void> {
  if (error instanceof CommanderError) return leave(error.exitCode === 0 ? 0 : BAD_INPUT);
  if (error instanceof RefusalError) return leave(BAD_INPUT, error.message);
  if (process.env.PEGBOX_DEBUG) process.once("exit", () => console.error(error));
  const reason = error instanceof Error ? error.message : String(error);
  return leave(BUG, t.crashed({ reason }));
}
