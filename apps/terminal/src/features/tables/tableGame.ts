import { quote } from "@pegbox/core";
import { m } from "@pegbox/messages/terminal-tables";
import { gameTitle, isFamily } from "@pegbox/play/catalogue";
import { reject } from "../../frame/exit.ts";
import type { Games } from "../../frame/game.ts";
import type { TableGame } from "../../frame/tableGame.ts";

export async function loadTableGame(games: Games, name: string): Promise<TableGame> {
  if (!isFamily(name)) reject(m.unknownGame({ game: quote(String(name)) }));
  return (await games[name]()).entry.loadTableGame();
}

/** A newer server may name a game that is not in the catalogue. */
export function titleOfTable({ game }: { readonly game: string }): string {
  return isFamily(game) ? gameTitle(game) : game;
}
