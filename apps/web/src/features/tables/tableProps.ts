import type { Signal } from "@pegbox/play";
import type { TableConnection, TableSnapshot } from "@pegbox/tables/client";
import type { TableGame } from "../../frame/tableGame.ts";

/** What every part of a table's page is given. */
export interface TableProps {
  readonly connection: TableConnection;
  readonly table: TableSnapshot;
  readonly game: TableGame;
  /** The chat line being typed. It outlasts the lobby and the dialog. */
  readonly draft: Signal<string>;
}
