import { quote } from "@pegbox/core";
import { reject } from "../frame/exit.ts";
import type { TableGame } from "./tableGame.ts";

const LOADERS = new Map<string, () => Promise<{ tableGame: unknown }>>([
  ["mastermind", () => import("../mastermind/tableGame.ts")],
]);

export async function loadTableGame(name: string): Promise<TableGame> {
  const load = LOADERS.get(name);
  if (load === undefined)
    reject(`That table plays ${quote(String(name))}, which this Pegbox does not know.`);
  return (await load()).tableGame as TableGame;
}
