import type { Game, GameTypes } from "@pegbox/core";
import {
  findOpen,
  type Jobs,
  type Kit,
  type Room,
  type Save,
  type Scene,
  type Sitting,
  sitDown,
} from "@pegbox/play";
import { beforeLeaving, reject } from "./exit.ts";
import type { Opening } from "./game.ts";
import type { House } from "./house.ts";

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
  return { save: save ?? (await starts.usual()), warning };
}

interface Seating<T extends GameTypes, J extends Jobs> extends Omit<Room<J>, "store"> {
  /** Tidies up, once the match has been closed and saved. */
  afterwards?(scene: Scene<T>): unknown;
}

/** Sits down at a match, which is closed on every way out of the program unless it has been. */
export function takeSeat<T extends GameTypes, J extends Jobs>(
  { store }: House,
  kit: Kit<T, J>,
  { save, warning }: Opened<T>,
  { afterwards, ...room }: Seating<T, J>,
): Sitting<T> {
  const sitting = sitDown(kit, { ...room, store }, save, warning);
  const callOff = beforeLeaving(close);

  async function close(): Promise<void> {
    await sitting.close();
    await afterwards?.(sitting.snapshot());
    callOff();
  }

  return { ...sitting, close };
}
