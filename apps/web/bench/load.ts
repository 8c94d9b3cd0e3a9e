import { Agent, type IncomingMessage, request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Okey } from "@pegbox/core/okey";
import type { SeatGrant, TableSnapshot } from "@pegbox/tables/client";

const SEATS = 4;

/** The bare route tells only the count of moves. */
type Update = Pick<TableSnapshot<Okey>, "moves"> & Partial<TableSnapshot<Okey>>;

export interface LoadedTable {
  /** Resolves to the milliseconds from sending a move until every seat's stream has told of it. */
  move(): Promise<number>;
}

/** Okey tables of four, each seat with its stream open. Plain `http`, which weighs less than `fetch`. */
export function createLoad(url: string): { openTable(): Promise<LoadedTable>; close(): void } {
  const agent = new Agent({ keepAlive: true, timeout: 4000 });

  function send(path: string, token?: string, body?: object): Promise<IncomingMessage> {
    const headers = token === undefined ? {} : { authorization: `Bearer ${token}` };
    return new Promise((resolve, reject) => {
      request(
        `${url}/api/tables${path}`,
        { agent, headers, method: body ? "POST" : "GET" },
        (response) =>
          (response.statusCode ?? 500) < 300
            ? resolve(response)
            : reject(new Error(`${path}: ${response.statusCode}`)),
      )
        .on("error", reject)
        .end(body && JSON.stringify(body));
    });
  }

  async function openTable(): Promise<LoadedTable> {
    const grantSeat = async (path: string): Promise<SeatGrant> =>
      (await json(await send(path, undefined, { game: "okey", name: "player" }))) as SeatGrant;
    const host = await grantSeat("");
    const seats = [host];
    while (seats.length < SEATS) seats.push(await grantSeat(`/${host.id}/seats`));

    const received: Update[] = [];
    let onHeard = (): void => {};
    const allAt = (moves: number): Promise<void> =>
      new Promise((resolve) => {
        onHeard = () => seats.every((_, seat) => received[seat]?.moves === moves) && resolve();
        onHeard();
      });
    for (const [seat, { token }] of seats.entries()) {
      let unread = "";
      const stream = await send(`/${host.id}/events`, token);
      stream
        .setEncoding("utf8")
        .on("error", () => {})
        .on("data", (text: string) => {
          const events = (unread + text).split("\n\n");
          unread = events.pop() ?? "";
          const last = events.findLast((event) => event.startsWith("data: "));
          if (last !== undefined) received[seat] = JSON.parse(last.slice("data: ".length));
          onHeard();
        });
    }
    await allAt(0);

    return {
      async move() {
        const status = received[0]?.status;
        const seat = status?.over === false ? (status.toMove[0] ?? 0) : 0;
        const { moves: after = 0, view } = received[seat] ?? {};
        const move =
          view?.step === "discard" ? { type: "discard", tile: view.rack?.[0] } : { type: "draw" };
        const began = performance.now();
        const linked = allAt(after + 1).then(() => performance.now() - began);
        (await send(`/${host.id}/moves`, seats[seat]?.token, { after, move })).resume();
        return linked;
      },
    };
  }

  return { openTable, close: () => agent.destroy() };
}

/** Moves at a steady rate, table after table, whether or not the server keeps up. Null is a lost move. */
export async function playSteadily(
  tables: readonly LoadedTable[],
  perSecond: number,
  seconds: number,
): Promise<(number | null)[]> {
  const began = performance.now();
  const moves: Promise<number | null>[] = [];
  for (let count = 0; count < perSecond * seconds; count++) {
    await sleep(Math.max(0, began + (count * 1000) / perSecond - performance.now()));
    const table = tables[count % tables.length] as LoadedTable;
    moves.push(Promise.race([table.move().catch(() => null), sleep(10_000, null, { ref: false })]));
  }
  return Promise.all(moves);
}
