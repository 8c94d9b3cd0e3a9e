import type { Kysely } from "kysely";
import type { Database } from "./schema.ts";

export interface TableNotice {
  readonly what: "entry" | "presence" | "gone";
  readonly id: string;
}

/** What another instance has changed. After a break in the connection, it may be anything. */
export type Notice = TableNotice | { readonly what: "anything" };

/** Runs the work in one transaction. */
export type Write = <Value>(work: (within: Kysely<Database>) => Promise<Value>) => Promise<Value>;

/** What differs between the two databases. */
export interface Backend {
  readonly name: "sqlite" | "postgres";
  /** For reading. Every change goes through `write`. */
  readonly database: Kysely<Database>;
  readonly write: Write;
  /** The statements after which a transaction shuts out every other instance's migration. */
  readonly migrationLock: readonly string[];
  /** Tells the other instances, when the transaction commits. */
  notify(within: Kysely<Database>, notice: TableNotice): Promise<unknown>;
  listen(onNotice: (notice: Notice) => void): void;
  close(): Promise<void>;
}
