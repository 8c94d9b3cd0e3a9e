import { gameTitle, isFamily } from "@pegbox/play/catalogue";

/** A newer server may have a game that this page does not. */
export function tableTitle(game: string): string {
  return isFamily(game) ? gameTitle(game) : game;
}
