import { type Minesweeper, newField, viewField } from "@pegbox/core/minesweeper";
import { boardRules, type MinesweeperRace } from "@pegbox/core/minesweeper/race";
import type { MatchHandle, MatchSnapshot } from "../../../frame/matchHandle.ts";

/** A seat's own board in a race, as the screen for one player takes it. A spectator's is blank. */
export function ownBoard(race: MatchHandle<MinesweeperRace>): MatchHandle<Minesweeper> {
  let source = race.snapshot();
  let snapshot = snapshotOf(source);
  return {
    ...race,
    snapshot() {
      if (race.snapshot() !== source) {
        source = race.snapshot();
        snapshot = snapshotOf(source);
      }
      return snapshot;
    },
    earlier: async () => [],
    viewAfter: undefined,
  };
}

function snapshotOf(snapshot: MatchSnapshot<MinesweeperRace>): MatchSnapshot<Minesweeper> {
  const { own, rules } = snapshot.view;
  const view = own ?? viewField(newField(boardRules(rules), { seed: "" }));
  const players = snapshot.players.map(({ name, bot }) => ({ name, bot }));
  return { ...snapshot, players, view, refereed: true };
}
