import { randomUUID } from "node:crypto";
import type { Seat } from "@pegbox/core";
import type { Backend } from "./backend.ts";

/** Who is connected, and through which instance, so that a dead instance's people can be let go. */
export interface Presence {
  seats(id: string): Promise<Seat[]>;
  /** Replaces the seats that are connected to a table through this instance. */
  report(id: string, seats: readonly Seat[]): Promise<void>;
  /** Says that this instance is alive. False if it had been taken for dead, and must report again. */
  beat(now: number): Promise<boolean>;
  /** Forgets the instances not heard from since then, and returns the tables that they served. */
  dropSilent(since: number): Promise<string[]>;
  leave(): Promise<void>;
}

export function createPresence({ database, notify }: Backend): Presence {
  const instance = randomUUID();

  async function dropOrphans(): Promise<string[]> {
    const dropped = await database
      .deleteFrom("presence")
      .where("instance", "not in", database.selectFrom("instances").select("id"))
      .returning("table_id")
      .execute();
    const ids = [...new Set(dropped.map((row) => row.table_id))];
    for (const id of ids) await notify(database, { what: "presence", id });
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
    report: (id, seats) =>
      database.transaction().execute(async (within) => {
        await within
          .deleteFrom("presence")
          .where("table_id", "=", id)
          .where("instance", "=", instance)
          .execute();
        const rows = seats.map((seat) => ({ table_id: id, instance, seat }));
        if (rows.length > 0) await within.insertInto("presence").values(rows).execute();
        await notify(within, { what: "presence", id });
      }),
    async beat(now) {
      const { numUpdatedRows } = await database
        .updateTable("instances")
        .set({ heard_at: now })
        .where("id", "=", instance)
        .executeTakeFirst();
      if (numUpdatedRows > 0n) return true;
      await database.insertInto("instances").values({ id: instance, heard_at: now }).execute();
      return false;
    },
    async dropSilent(since) {
      const silent = await database
        .deleteFrom("instances")
        .where("heard_at", "<", since)
        .executeTakeFirst();
      return silent.numDeletedRows > 0n ? dropOrphans() : [];
    },
    async leave() {
      await database.deleteFrom("instances").where("id", "=", instance).execute();
      await dropOrphans();
    },
  };
}
