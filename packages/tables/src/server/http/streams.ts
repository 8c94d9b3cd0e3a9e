import type { ServerResponse } from "node:http";
import { refuse, type Seat, unwrap } from "@pegbox/core";
import { HEARTBEAT_MS } from "../../protocol.ts";
import type { Hall } from "../hall.ts";
import type { Limits } from "../limits.ts";
import type { LiveTable, Standing } from "../liveTable.ts";
import { newsOf } from "../news.ts";
import { API_HEADERS } from "./answers.ts";

/** A reader this far behind is cut off. Every event is the whole news, so it loses nothing. */
const MOST_UNREAD_BYTES = 256 * 1024;
const HEARTBEAT = ":\n\n";

const STREAM_HEADERS = {
  ...API_HEADERS,
  "content-type": "text/event-stream; charset=utf-8",
  // A proxy that compressed or buffered would hold events back.
  "cache-control": "no-store, no-transform",
  "x-accel-buffering": "no",
};

export interface Streams {
  open(
    live: LiveTable,
    seat: Seat | null,
    address: string,
    response: ServerResponse,
  ): Promise<void>;
  close(): void;
}

export function createStreams(hall: Hall, limits: Limits): Streams {
  const counts = new Map<string, number>();
  const senders = new Set<(text: string) => void>();
  let latest: { standing?: Standing; events: Map<Seat | null, string> } = { events: new Map() };
  const heartbeat = setInterval(() => {
    for (const send of senders) send(HEARTBEAT);
  }, HEARTBEAT_MS).unref();

  // All the spectators of a table share one event, as do a seat's tabs.
  function eventFor(standing: Standing, seat: Seat | null): string {
    if (latest.standing !== standing) latest = { standing, events: new Map() };
    const event =
      latest.events.get(seat) ??
      `data: ${JSON.stringify(newsOf(standing.table, seat, standing.present))}\n\n`;
    latest.events.set(seat, event);
    return event;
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
    async open(live, seat, address, response) {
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

      let ended = false;

      function end(): void {
        ended = true;
        for (const step of undo.splice(0)) step();
        response.end();
      }

      function send(text: string): void {
        if (response.writableLength > MOST_UNREAD_BYTES) response.destroy();
        else response.write(text);
      }

      response.once("close", end).writeHead(200, STREAM_HEADERS);
      undo.push(await hall.attend(id, seat, end));
      const tell = (): void => send(eventFor(live.snapshot(), seat));
      senders.add(send);
      undo.push(live.subscribe(tell), () => senders.delete(send));
      if (ended || response.destroyed) end();
      else tell();
    },
  };
}
