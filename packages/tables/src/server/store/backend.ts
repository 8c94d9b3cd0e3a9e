import type { Kysely } from "kysely";
import type { Database } from "./schema.ts";

export interface TableNotice {
  readonly what: "entry" | "presence" | "gone";
  readonly id: string;
}

/** What another instance has changed. After a break in the connection, it may be anything. */
export type Notice = TableNotice | { readonly what: "anything" };

/** What differs between the two databases. */
export interface Backend {
  readonly database: Kysely<Database>;
  /** Opens the transaction in which the schema is migrated. */
  readonly beginAlone: readonly string[];
  /** Tells the other instances, when the transaction commits. */
  notify(within: Kysely<Database>, notice: TableNotice): Promise<unknown>;
  listen(onNotice: (notice: Notice) => void): void;
  close(): Promise<void>;
}
