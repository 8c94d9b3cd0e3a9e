import { t } from "@pegbox/messages/web-server";
import { type Kysely, sql } from "kysely";

/** Times are milliseconds since 1970. `head` and `body` are JSON. */
export interface Database {
  schema_version: { version: number };
  tables: { id: string; head: string; version: number; active_at: number; due_at: number | null };
  entries: { table_id: string; number: number; body: string };
  instances: { id: string; heard_at: number };
  presence: { table_id: string; instance: string; seat: number };
  departures: { table_id: string; seat: number; at: number };
  uptime: { resumed_at: number };
}

/** The statements that bring each version to the next, in SQL that both databases take. */
const MIGRATIONS: readonly (readonly string[])[] = [
  [
    `create table tables (
      id text primary key,
      head text not null,
      version integer not null,
      active_at double precision not null,
      due_at double precision
    )`,
    "create index tables_by_activity on tables (active_at)",
    "create index tables_by_duty on tables (due_at) where due_at is not null",
    `create table entries (
      table_id text not null references tables on delete cascade,
      number integer not null,
      body text not null,
      primary key (table_id, number)
    )`,
    "create table instances (id text primary key, heard_at double precision not null)",
    `create table presence (
      table_id text not null,
      instance text not null,
      seat integer not null,
      primary key (table_id, instance, seat)
    )`,
  ],
  // From here on a log may also hold "leave" and "close", and entries may have keys.
  [
    `create table departures (
      table_id text not null,
      seat integer not null,
      at double precision not null,
      primary key (table_id, seat)
    )`,
    "create index departures_by_time on departures (at)",
    "create table uptime (resumed_at double precision not null)",
    "insert into uptime values (0)",
  ],
];

/** Call it within a transaction. Kysely's own migrator takes no lock on SQLite. */
export async function migrate(within: Kysely<Database>, lock: readonly string[]): Promise<void> {
  async function run(statements: readonly string[]): Promise<void> {
    for (const statement of statements) await sql.raw(statement).execute(within);
  }
  await run([...lock, "create table if not exists schema_version (version integer not null)"]);
  const applied = await within.selectFrom("schema_version").select("version").execute();
  if (applied.length > MIGRATIONS.length) {
    throw new Error(t.newerSchema({ version: applied.length }));
  }
  for (const [index, statements] of [...MIGRATIONS.entries()].slice(applied.length)) {
    await run(statements);
    await within
      .insertInto("schema_version")
      .values({ version: index + 1 })
      .execute();
  }
}
