import { type Game, type GameTypes, isWatched } from "@pegbox/core";
import { m } from "@pegbox/messages/terminal";
import {
  findOpen,
  forgetUntouched,
  type GameRuntime,
  type Jobs,
  type MatchHandle,
  type MatchServices,
  type MatchSnapshot,
  markSeeded,
  runMatch,
  type Save,
} from "@pegbox/play";
import type { AppServices } from "./app.ts";
import { invitePrograms, seatPrograms } from "./arena/seatedPrograms.ts";
import { beforeLeaving, reject } from "./exit.ts";
import type { MatchSource } from "./game.ts";
import { holdLinesFor } from "./plain/lineIO.ts";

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
  { store }: AppServices,
  game: Game<T>,
  source: MatchSource,
  starts: Starts<T>,
): Promise<Opened<T>> {
  if (source.type === "flags") {
    const save = await starts.asked(source.flags);
    invitePrograms(save, source.flags);
    return { save };
  }
  if (source.type === "usual") return { save: await starts.usual() };
  const { save, warning } = await findOpen(store, game);
  if (save === null && source.type === "resume") {
    reject(warning ?? m.nothingToResume());
  }
  const wanted = save !== null && (source.type === "resume" || !isWatched(save.record));
  return { save: wanted ? save : await starts.usual(), warning };
}

interface SeatOptions<T extends GameTypes, J extends Jobs> extends Omit<MatchServices<J>, "store"> {
  /** Tidies up, once the match has been closed and saved. */
  afterwards?(snapshot: MatchSnapshot<T>): unknown;
}

/** By game, the match that this run of the program was last at. */
const lastIds = new Map<string, string>();

/** Runs a match, which is closed on every way out of the program unless it has been. */
export function takeSeat<T extends GameTypes, J extends Jobs>(
  { store, seeded }: AppServices,
  runtime: GameRuntime<T, J>,
  { save, warning }: Opened<T>,
  { afterwards, ...services }: SeatOptions<T, J>,
): MatchHandle<T> {
  const { game } = runtime;
  const { daily, challenge } = save.record.meta;
  const dealt = save.text === undefined && daily === undefined && !challenge;
  const programs = dealt ? seatPrograms(game, save) : null;
  const handle = runMatch(
    runtime,
    { ...services, store, outsideMove: programs?.outsideMove },
    markSeeded(programs?.save ?? save, seeded && dealt),
    warning,
  );
  const before = lastIds.get(game.name);
  const forgetting = before && before !== save.record.id && forgetUntouched(store, game, before);
  const cancelCleanup = beforeLeaving(close);
  // A deal that was only glanced at is not worth going back to, but a rack put in order is.
  let arranged = save.screenState != null;
  lastIds.set(game.name, save.record.id);
  holdLinesFor(handle.saved);

  async function close(): Promise<void> {
    await Promise.all([handle.close(), programs?.close(), forgetting]);
    const snapshot = handle.snapshot();
    if (snapshot.moves === 0 && !arranged) await forgetUntouched(store, game, snapshot.id);
    await afterwards?.(snapshot);
    cancelCleanup();
  }

  return {
    ...handle,
    close,
    keepScreenState(state) {
      arranged = true;
      handle.keepScreenState(state);
    },
  };
}
