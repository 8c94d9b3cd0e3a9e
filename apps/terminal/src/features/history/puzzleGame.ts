import type { PuzzleFamily } from "@pegbox/play/catalogue";
import type { PuzzleGame } from "../../frame/historyGame.ts";
import type { App } from "../../frame/plugins.ts";

export async function loadPuzzleGame({ games }: App, name: PuzzleFamily): Promise<PuzzleGame> {
  return (await games[name]()).entry.loadHistoryGame();
}
