import type { ServerResponse } from "node:http";
import { refuse, type Seat, unwrap } from "@pegbox/core";
import { m } from "@pegbox/messages/tables-refusals";
import { RENEW_EVENT } from "../../protocol.ts";
import type { Limits } from "../limits.ts";
import type { LiveState, LiveTable } from "../liveTable.ts";
import { snapshotOf } from "../snapshot.ts";
import type { TableCache } from "../tableCache.ts";
import { API_HEADERS } from "./answers.ts";

/** A reader this far behind is cut off. Every event is a whole snapshot, so it loses nothing. */
const MOST_UNREAD_BYTES = 256 * 1024;
const HEARTBEAT = ":\n\n";
const RENEW = `event: ${RENEW_EVENT}\ndata: {}\n\n`;

const STREAM_HEADERS = {
  ...API_HEADERS,
  "content-type": "text/event-stream; charset=utf-8",
  // A proxy that compressed or buffered would hold events back.
  "cache-control": "no-store, no-transform",
  "x-accel-buffering": "no",
};

type Scope = Parameters<typeof m.tooManyStreams>[0]["of"];

export interface Subscriber {
  readonly seat: Seat | null;
  readonly address: string;
  readonly response: ServerResponse;
  /** Will open a new stream when asked. Nothing else shows that a silent reader is still there. */
  readonly renews: boolean;
}

export interface Streams {
  open(live: LiveTable, subscriber: Subscriber): Promise<void>;
}

export function createStreams(cache: TableCache, limits: Limits): Streams {
  const counts = new Map<string, number>();
  let latest: { liveState?: LiveState; events: Map<Seat | null, string> } = { events: new Map() };

  // All the spectators of a table share one event, as do a seat's tabs.
  function eventFor(liveState: LiveState, seat: Seat | null): string {
    if (latest.liveState !== liveState) latest = { liveState, events: new Map() };
    const event =
      latest.events.get(seat) ?? `data: ${JSON.stringify(snapshotOf(liveState, seat))}\n\n`;
    latest.events.set(seat, event);
    return event;
  }

  /** Takes one from each allowance, and returns the way to give them back. */
  function reserve(
    allowances: readonly (readonly [key: string, most: number, of: Scope])[],
  ): () => void {
    for (const [key, most, of] of allowances) {
      if ((counts.get(key) ?? 0) >= most)
        unwrap(refuse("too-many", m.tooManyStreams({ of, most })));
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
    async open(live, { seat, address, response, renews }) {
      const { id } = live.snapshot().table.config;
      const holder = (): string | undefined =>
        seat === null ? undefined : live.snapshot().table.seats[seat]?.tokenHash;
      const opener = holder();
      const undo = [
        reserve([
          ["all", limits.streams, "server"],
          [`address ${address}`, limits.streamsPerAddress, "address"],
          // Counted by seat, so that a crowd of spectators cannot shut a player out.
          [`table ${id} ${seat}`, limits.streamsPerTable, seat === null ? "spectators" : "seat"],
        ]),
      ];

      let ended = false;

      function end(): void {
        ended = true;
        for (const step of undo.splice(0)) step();
        response.end();
      }

      function send(text: string): void {
        heartbeat.refresh();
        if (response.writableLength > MOST_UNREAD_BYTES) response.destroy();
        else response.write(text);
      }

      // Whoever has given up a seat must not see what its next holder does.
      function sendSnapshot(): void {
        if (ended || response.destroyed || holder() !== opener) end();
        else send(eventFor(live.snapshot(), seat));
      }

      function renew(): void {
        if (seat !== null) void cache.lease(id, seat, limits.renewalSeconds);
        send(RENEW);
        end();
      }

      const heartbeat = setTimeout(() => send(HEARTBEAT), limits.heartbeatSeconds * 1000).unref();
      const renewal = renews ? setTimeout(renew, limits.streamSeconds * 1000).unref() : undefined;
      undo.push(
        () => clearTimeout(heartbeat),
        () => clearTimeout(renewal),
      );
      response.once("close", end).writeHead(200, STREAM_HEADERS);
      undo.push(await cache.watch(id, seat, end), live.subscribe(sendSnapshot));
      sendSnapshot();
    },
  };
}
