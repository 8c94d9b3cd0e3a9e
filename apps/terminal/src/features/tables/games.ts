import { quote } from "@pegbox/core";
import type { Command } from "commander";
import { reject } from "../../frame/exit.ts";
import { addRuleFlags as addMastermindFlags } from "../../games/mastermind/flags.ts";
import { addRuleFlags as addMinesweeperFlags } from "../../games/minesweeper/flags.ts";
import { addRuleFlags as addOkeyFlags } from "../../games/okey/flags.ts";
import type { TableGame } from "./tableGame.ts";

interface Listing {
  readonly name: string;
  /** The flags by which a host chooses the rules. */
  addRuleFlags(command: Command): void;
  load(): Promise<{ tableGame: unknown }>;
}

export const TABLE_GAMES: readonly Listing[] = [
  {
    name: "mastermind",
    addRuleFlags: addMastermindFlags,
    load: () => import("../../games/mastermind/tableGame.ts"),
  },
  {
    name: "minesweeper",
    addRuleFlags: addMinesweeperFlags,
    load: () => import("../../games/minesweeper/tableGame.tsx"),
  },
  {
    name: "okey",
    addRuleFlags: addOkeyFlags,
    load: () => import("../../games/okey/tableGame.tsx"),
  },
];

export async function loadTableGame(name: string): Promise<TableGame> {
  const listing = TABLE_GAMES.find((game) => game.name === name);
  if (listing === undefined)
    reject(`That table plays ${quote(String(name))}, which this Pegbox does not know.`);
  return (await listing.load()).tableGame as TableGame;
}
