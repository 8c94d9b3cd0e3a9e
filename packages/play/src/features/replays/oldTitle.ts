import { type GameId, gameTitle as titleOf } from "../../catalogue/index.ts";

/** For the apps until they use the catalogue's. */
export const gameTitle = ({ game }: { game: string }): string => titleOf(game as GameId);
