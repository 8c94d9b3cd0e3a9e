import type { ContestFamily } from "@pegbox/play/catalogue";
import type { ContestGame } from "../../frame/historyGame.ts";
import type { App } from "../../frame/plugins.ts";

export async function loadContestGame({ games }: App, name: ContestFamily): Promise<ContestGame> {
  return (await games[name]()).entry.loadHistoryGame();
}
