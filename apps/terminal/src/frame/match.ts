import { type Game, type GameTypes, isWatched } from "@pegbox/core";
import {
  findOpen,
  forgetUntouched,
  type Jobs,
  type Kit,
  markSeeded,
  type Room,
  type Save,
  type Scene,
  type Sitting,
  sitDown,
} from "@pegbox/play";
import { beforeLeaving, reject } from "./exit.ts";
import type { Opening } from "./game.ts";
import type { House } from "./house.ts";
import { holdLinesFor } from "./plain/talk.ts";

/** A match that is ready to be played. */
export interface Opened<T extends GameTypes> {
  readonly save: Save<T>;
  /** About other saves, which would not open. */
  readonly warning?: string | null;
}

/** A game's two ways to a new match. */
interface Starts<T extends GameTypes> {
  asked(flags: object): Save<T> | Promise<Save<T>>;
  usual(): Promise<Save<T>>;
}

export async function findOrStart<T extends GameTypes>(
  { store }: House,
  game: Game<T>,
  opening: Opening,
  starts: Starts<T>,
): Promise<Opened<T>> {
  if (opening.type === "flags") return { save: await starts.asked(opening.flags) };
  if (opening.type === "usual") return { save: await starts.usual() };
  const { save, warning } = await findOpen(store, game);
  if (save === null && opening.type === "resume") {
    reject(warning ?? "There is no unfinished game to resume.");
  }
  const wanted = save !== null && (opening.type === "resume" || !isWatched(save.record));
  return { save: wanted ? save : await starts.usual(), warning };
}

interface Seating<T extends GameTypes, J extends Jobs> extends Omit<Room<J>, "store"> {
  /** Tidies up, once the match has been closed and saved. */
  afterwards?(scene: Scene<T>): unknown;
}

/** By game, the match that this run of the program was last at. */
const lastIds = new Map<string, string>();

/** Sits down at a match, which is closed on every way out of the program unless it has been. */
export function takeSeat<T extends GameTypes, J extends Jobs>(
  { store, seeded }: House,
  kit: Kit<T, J>,
  { save, warning }: Opened<T>,
  { afterwards, ...room }: Seating<T, J>,
): Sitting<T> {
  const { game } = kit;
  const { daily, challenge } = save.record.meta;
  const dealt = save.text === undefined && daily === undefined && !challenge;
  const sitting = sitDown(kit, { ...room, store }, markSeeded(save, seeded && dealt), warning);
  const before = lastIds.get(game.name);
  const forgetting = before && before !== save.record.id && forgetUntouched(store, game, before);
  const callOff = beforeLeaving(close);
  // A deal that was only glanced at is not worth going back to, but a rack put in order is.
  let arranged = save.screenState != null;
  lastIds.set(game.name, save.record.id);
  holdLinesFor(sitting.saved);

  async function close(): Promise<void> {
    await Promise.all([sitting.close(), forgetting]);
    const scene = sitting.snapshot();
    if (scene.moves === 0 && !arranged) await forgetUntouched(store, game, scene.id);
    await afterwards?.(scene);
    callOff();
  }

  return {
    ...sitting,
    close,
    keepScreenState(state) {
      arranged = true;
      sitting.keepScreenState(state);
    },
  };
}
