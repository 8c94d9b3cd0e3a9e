import { type Minesweeper, newField, viewField } from "@pegbox/core/minesweeper";
import { boardRules, type MinesweeperRace } from "@pegbox/core/minesweeper/race";
import type { Scene, Sitting } from "../../sitting.ts";

/** A seat's own board in a race, as the screen for one player takes it. A spectator's is blank. */
export function ownBoard(race: Sitting<MinesweeperRace>): Sitting<Minesweeper> {
  let heard = race.snapshot();
  let scene = sceneOf(heard);
  return {
    ...race,
    snapshot() {
      if (race.snapshot() !== heard) {
        heard = race.snapshot();
        scene = sceneOf(heard);
      }
      return scene;
    },
    earlier: async () => [],
  };
}

function sceneOf(scene: Scene<MinesweeperRace>): Scene<Minesweeper> {
  const { own, rules } = scene.view;
  const view = own ?? viewField(newField(boardRules(rules), { seed: "" }));
  const players = scene.players.map(({ name, bot }) => ({ name, bot }));
  return { ...scene, players, view, refereed: true };
}
