import { type Kysely, sql } from "kysely";

/** Times are milliseconds since 1970. `head` and `body` are JSON. */
export interface Database {
  schema_version: { version: number };
  tables: { id: string; head: string; version: number; active_at: number; due_at: number | null };
  entries: { table_id: string; number: number; body: string };
  instances: { id: string; heard_at: number };
  presence: { table_id: string; instance: string; seat: number };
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
];

/**
 * `begin` must open a transaction that shuts out every other instance's. Kysely's own migrator
 * takes no lock on SQLite.
 */
export function migrate(database: Kysely<Database>, begin: readonly string[]): Promise<void> {
  return database.connection().execute(async (connection) => {
    async function run(statements: readonly string[]): Promise<void> {
      for (const statement of statements) await sql.raw(statement).execute(connection);
    }
    try {
      await run([...begin, "create table if not exists schema_version (version integer not null)"]);
      const applied = await connection.selectFrom("schema_version").select("version").execute();
      if (applied.length > MIGRATIONS.length) {
        throw new Error(`The database was written by a newer Pegbox (schema ${applied.length}).`);
      }
      for (const [index, statements] of [...MIGRATIONS.entries()].slice(applied.length)) {
        await run(statements);
        await connection
          .insertInto("schema_version")
          .values({ version: index + 1 })
          .execute();
      }
      await run(["commit"]);
    } catch (error) {
      await run(["rollback"]).catch(() => {});
      throw error;
    }
  });
}
