import { randomUUID } from "node:crypto";
import type { Seat } from "@pegbox/core";
import type { Kysely } from "kysely";
import type { Backend } from "./backend.ts";
import type { Database } from "./schema.ts";

/** Who is connected, and through which instance, so that a dead instance's people can be let go. */
export interface Presence {
  seats(id: string): Promise<Seat[]>;
  /** When each seat last lost a connection. */
  departures(id: string): Promise<Map<Seat, number>>;
  /** Replaces the seats that are connected to a table through this instance. */
  report(id: string, seats: readonly Seat[]): Promise<void>;
  /** Says that this instance is alive. False if it had been taken for dead, and must report again. */
  heartbeat(now: number): Promise<boolean>;
  /** Whether any instance, this one included, has not been heard from since then. */
  anySilent(since: number): Promise<boolean>;
  /** Forgets the instances not heard from since then, and returns the tables that they served. */
  dropSilent(since: number): Promise<string[]>;
  leave(): Promise<void>;
}

export function createPresence({ database, write, notify }: Backend): Presence {
  const instance = randomUUID();

  async function noteDepartures(
    within: Kysely<Database>,
    rows: readonly Database["presence"][],
  ): Promise<void> {
    const at = Date.now();
    for (const { table_id, seat } of rows) {
      await within
        .insertInto("departures")
        .values({ table_id, seat, at })
        .onConflict((conflict) => conflict.columns(["table_id", "seat"]).doUpdateSet({ at }))
        .execute();
    }
  }

  async function dropOrphans(within: Kysely<Database>): Promise<string[]> {
    const dropped = await within
      .deleteFrom("presence")
      .where("instance", "not in", within.selectFrom("instances").select("id"))
      .returningAll()
      .execute();
    await noteDepartures(within, dropped);
    const ids = [...new Set(dropped.map((row) => row.table_id))];
    for (const id of ids) await notify(within, { what: "presence", id });
    return ids;
  }

  return {
    async seats(id) {
      const rows = await database
        .selectFrom("presence")
        .select("seat")
        .where("table_id", "=", id)
        .execute();
      return rows.map((row) => row.seat);
    },
    async departures(id) {
      const rows = await database
        .selectFrom("departures")
        .select(["seat", "at"])
        .where("table_id", "=", id)
        .execute();
      return new Map(rows.map(({ seat, at }) => [seat, at]));
    },
    report: (id, seats) =>
      write(async (within) => {
        const before = await within
          .deleteFrom("presence")
          .where("table_id", "=", id)
          .where("instance", "=", instance)
          .returningAll()
          .execute();
        const gone = before.filter(({ seat }) => !seats.includes(seat));
        await noteDepartures(within, gone);
        const rows = seats.map((seat) => ({ table_id: id, instance, seat }));
        if (rows.length > 0) await within.insertInto("presence").values(rows).execute();
        await notify(within, { what: "presence", id });
      }),
    heartbeat: (now) =>
      write(async (within) => {
        const { numUpdatedRows } = await within
          .updateTable("instances")
          .set({ heard_at: now })
          .where("id", "=", instance)
          .executeTakeFirst();
        if (numUpdatedRows > 0n) return true;
        await within.insertInto("instances").values({ id: instance, heard_at: now }).execute();
        return false;
      }),
    async anySilent(since) {
      const silent = database.selectFrom("instances").select("id").where("heard_at", "<", since);
      return (await silent.execute()).length > 0;
    },
    dropSilent: (since) =>
      write(async (within) => {
        const silent = await within
          .deleteFrom("instances")
          .where("heard_at", "<", since)
          .executeTakeFirst();
        return silent.numDeletedRows > 0n ? dropOrphans(within) : [];
      }),
    leave: () =>
      write(async (within) => {
        await within.deleteFrom("instances").where("id", "=", instance).execute();
        await dropOrphans(within);
      }),
  };
}
