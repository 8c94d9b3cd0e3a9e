import type { GameRecord } from "@pegbox/core";
import type { Minesweeper } from "@pegbox/core/minesweeper";
import { boardRules, type MinesweeperRace, minesweeperRace } from "@pegbox/core/minesweeper/race";
import { type Chronicle, keeperOf, outcomeFor } from "../../journal/chronicle.ts";
import { boardTitle, resultOf } from "./chronicle.ts";

export const raceChronicle: Chronicle<MinesweeperRace, null> = {
  game: minesweeperRace,
  family: "minesweeper",
  account(scene, keeper) {
    const { rules, own, racers } = scene.view;
    const outcome = outcomeFor(scene, keeper);
    const standing = keeper === null ? undefined : racers[keeper]?.standing;
    // Whoever was still racing at the end is shown a lost board, but hit no mine.
    const decided = own !== null && standing !== "racing";
    return {
      rules: `${boardTitle(rules)}, ${rules.players} racers`,
      result: decided ? resultOf(own) : "A rival cleared it first",
      outcome,
      facts: null,
    };
  },
};

/** The keeper's part in a race, as a game for one on the same board. */
export function ownRace(record: GameRecord<MinesweeperRace>): GameRecord<Minesweeper> {
  const keeper = keeperOf(record) ?? 0;
  return {
    ...record,
    rules: boardRules(record.rules),
    seats: [{ name: record.seats[keeper]?.name ?? "" }],
    moves: record.moves.filter(({ seat }) => seat === keeper).map((made) => ({ ...made, seat: 0 })),
    meta: { ...record.meta, seat: 0 },
  };
}
