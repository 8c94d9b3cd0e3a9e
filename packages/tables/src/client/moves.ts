import { type Result, refuse } from "@pegbox/core";
import { m } from "@pegbox/messages/tables-status";
import { freshSeed, pause } from "@pegbox/play";
import type { ConnectionSignal } from "./connectionState.ts";
import { BUSY, TIMEOUT_MS, UNREACHABLE } from "./request.ts";

const RESEND_MS = 1000;
/** Short, so that one lost request does not use up a turn. */
const FIRST_TIMEOUT_MS = 4000;

interface MoveTransport {
  post(body: object, signal: AbortSignal): Promise<Result<null>>;
  /** Fetches the snapshot. */
  refresh(): Promise<void>;
  readonly closing: AbortSignal;
}

/** Sends a seat's moves in order, each until it is answered. Its key keeps it from counting twice. */
export function createMoveSender(
  connectionState: ConnectionSignal,
  { post, refresh, closing }: MoveTransport,
): (move: unknown) => Promise<Result<null>> {
  let queue: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  const movesSeen = (): number => connectionState.snapshot().table?.moves ?? 0;

  async function deliver(move: unknown, after: number): Promise<Result<null>> {
    const body = { after, move, key: freshSeed() };
    for (let resent = false; ; resent = true) {
      const sent = await post(body, AbortSignal.timeout(resent ? TIMEOUT_MS : FIRST_TIMEOUT_MS));
      if (sent.ok) return sent;
      if (sent.error.code === "stale") {
        await refresh();
        // A server that names no host is too old to know keys, so it calls a repeat stale too.
        return resent && connectionState.snapshot().table?.host === undefined
          ? refuse("unsure", m.unsure())
          : refuse("stale", m.dropped());
      }
      if (![UNREACHABLE, BUSY].includes(sent.error.code) || closing.aborted) return sent;
      await pause(RESEND_MS, closing);
    }
  }

  return async (move) => {
    const { table, sending } = connectionState.snapshot();
    // In a race quick clicks follow one another. Elsewhere a move answers the position on
    // screen, so that a double press cannot play two turns.
    const racing = table?.independent === true;
    if (sending && !racing) return refuse("sending", m.stillSending());
    const seen = movesSeen();
    const mark = (after: number): void =>
      connectionState.update({ move: { after, sentAt: Date.now() }, dropped: false });
    waiting++;
    if (!racing) mark(seen);
    const delivery = queue.then(() => {
      if (racing) mark(movesSeen());
      return deliver(move, racing ? movesSeen() : seen);
    });
    queue = delivery;
    const sent = await delivery;
    const dropped = !sent.ok && sent.error.code === "stale";
    connectionState.update(--waiting === 0 ? { move: null, dropped } : { dropped });
    return sent;
  };
}
