import type { GameTypes, Seat } from "@pegbox/core";

/** What is fixed when a table is made. With its entries, it is all that is stored of the table. */
export interface TableConfig {
  readonly id: string;
  readonly game: string;
  readonly rules: unknown;
  readonly setup: GameTypes["setup"];
  readonly turnSeconds: number | null;
}

/** Who chose a move. */
export type Mover = "player" | "bot" | "clock";

export type TableEvent =
  | { readonly type: "sit"; readonly seat: Seat; readonly name: string; readonly tokenHash: string }
  | { readonly type: "bot"; readonly seat: Seat; readonly name: string; readonly bot: unknown }
  | { readonly type: "move"; readonly seat: Seat; readonly move: unknown; readonly by: Mover }
  | { readonly type: "say"; readonly seat: Seat; readonly text: string }
  | { readonly type: "stand-in"; readonly seat: Seat; readonly on: boolean }
  | { readonly type: "leave"; readonly seat: Seat }
  | { readonly type: "close"; readonly seat: Seat }
  | { readonly type: "rematch"; readonly seat: Seat; readonly id: string };

export type Entry = TableEvent & {
  readonly at: number;
  /** Names the request that made it, so that a repeat can be known. */
  readonly key?: string | undefined;
};
