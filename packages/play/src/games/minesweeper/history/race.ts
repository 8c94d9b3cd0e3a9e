import type { GameRecord } from "@pegbox/core";
import type { Minesweeper } from "@pegbox/core/minesweeper";
import { boardRules, type MinesweeperRace, minesweeperRace } from "@pegbox/core/minesweeper/race";
import { m } from "@pegbox/messages/minesweeper-history";
import { type HistoryAdapter, outcomeFor, ownSeatOf } from "../../../frame/historyAdapter.ts";
import { boardTitle, resultOf } from "./historyAdapter.ts";

export const raceHistory: HistoryAdapter<MinesweeperRace, null> = {
  id: "minesweeper-race",
  game: minesweeperRace,
  describe(snapshot, ownSeat) {
    const { rules, own, racers } = snapshot.view;
    const outcome = outcomeFor(snapshot, ownSeat);
    const standing = ownSeat === null ? undefined : racers[ownSeat]?.standing;
    // Whoever was still racing at the end is shown a lost board, but hit no mine.
    const decided = own !== null && standing !== "racing";
    return {
      rules: m.race({ board: boardTitle(rules), players: rules.players }),
      result: decided ? resultOf(own) : m.outraced(),
      outcome,
      facts: null,
    };
  },
};

/** The player's part in a race, as a game for one on the same board. */
export function ownRace(record: GameRecord<MinesweeperRace>): GameRecord<Minesweeper> {
  const ownSeat = ownSeatOf(record) ?? 0;
  return {
    ...record,
    rules: boardRules(record.rules),
    seats: [{ name: record.seats[ownSeat]?.name ?? "" }],
    moves: record.moves
      .filter(({ seat }) => seat === ownSeat)
      .map((made) => ({ ...made, seat: 0 })),
    meta: { ...record.meta, seat: 0 },
  };
}
