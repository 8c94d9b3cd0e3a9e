import { refuse, type Seat, unwrap } from "@pegbox/core";
import { HEARTBEAT_MS } from "../../protocol.ts";
import type { Hall } from "../hall.ts";
import type { Limits } from "../limits.ts";
import type { LiveTable, Standing } from "../liveTable.ts";
import { newsOf } from "../news.ts";
import { API_HEADERS } from "./answers.ts";

/** A reader this far behind is cut off. Every event is the whole news, so it loses nothing. */
const MOST_UNREAD = 256;
const encoder = new TextEncoder();
const HEARTBEAT = encoder.encode(":\n\n");

export interface Streams {
  open(live: LiveTable, seat: Seat | null, address: string, signal: AbortSignal): Promise<Response>;
  close(): void;
}

export function createStreams(hall: Hall, limits: Limits): Streams {
  const counts = new Map<string, number>();
  const senders = new Set<(bytes: Uint8Array) => void>();
  const events = new WeakMap<Standing, Map<Seat | null, Uint8Array>>();
  const heartbeat = setInterval(() => {
    for (const send of senders) send(HEARTBEAT);
  }, HEARTBEAT_MS).unref();

  // All the spectators of a table share one event, as do a seat's tabs.
  function eventFor(standing: Standing, seat: Seat | null): Uint8Array {
    const made = events.get(standing) ?? new Map<Seat | null, Uint8Array>();
    const bytes =
      made.get(seat) ??
      encoder.encode(`data: ${JSON.stringify(newsOf(standing.table, seat, standing.present))}\n\n`);
    events.set(standing, made.set(seat, bytes));
    return bytes;
  }

  /** Takes one from each allowance, and returns the way to give them back. */
  function reserve(
    allowances: readonly (readonly [key: string, most: number, of: string])[],
  ): () => void {
    for (const [key, most, of] of allowances) {
      if ((counts.get(key) ?? 0) >= most)
        unwrap(refuse("too-many", `${of} may have at most ${most} open streams.`));
    }
    const add = (step: number): void => {
      for (const [key] of allowances) {
        const count = (counts.get(key) ?? 0) + step;
        if (count === 0) counts.delete(key);
        else counts.set(key, count);
      }
    };
    add(1);
    return () => add(-1);
  }

  return {
    close: () => clearInterval(heartbeat),
    async open(live, seat, address, signal) {
      const { id } = live.snapshot().table.head;
      const undo = [
        reserve([
          ["all", limits.streams, "This server"],
          [`address ${address}`, limits.streamsPerAddress, "One address"],
          // Counted by seat, so that a crowd of spectators cannot shut a player out.
          [
            `table ${id} ${seat}`,
            limits.streamsPerTable,
            seat === null ? "A table's gallery" : "A seat",
          ],
        ]),
      ];
      let controller: ReadableStreamDefaultController<Uint8Array> | undefined;
      let ended = false;
      const body = new ReadableStream<Uint8Array>(
        {
          start(made) {
            controller = made;
          },
          cancel() {
            controller = undefined;
            end();
          },
        },
        { highWaterMark: MOST_UNREAD },
      );

      function end(): void {
        ended = true;
        for (const step of undo.splice(0)) step();
        controller?.close();
        controller = undefined;
      }

      function send(bytes: Uint8Array): void {
        if ((controller?.desiredSize ?? 0) > 0) controller?.enqueue(bytes);
        else end();
      }

      undo.push(await hall.attend(id, seat, end));
      const tell = (): void => send(eventFor(live.snapshot(), seat));
      senders.add(send);
      undo.push(live.subscribe(tell), () => senders.delete(send));
      signal.addEventListener("abort", end, { once: true });
      if (ended || signal.aborted) end();
      else tell();
      return new Response(body, {
        headers: {
          ...API_HEADERS,
          "content-type": "text/event-stream; charset=utf-8",
          // Compression and proxies would hold events back.
          "cache-control": "no-store, no-transform",
          "x-accel-buffering": "no",
          // Kept alive after the stream ends, the connection would hold up a shutdown.
          connection: "close",
        },
      });
    },
  };
}
