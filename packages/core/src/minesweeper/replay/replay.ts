import { type GameRecord, replay } from "../../record.ts";
import { ok, type Result } from "../../result.ts";
import type { Outcome } from "../ending.ts";
import type { Setup } from "../field.ts";
import { type Minesweeper, minesweeper } from "../game.ts";
import type { Layout } from "../layout.ts";
import type { Move } from "../move.ts";
import type { Rules } from "../rules.ts";

/** In bytes: room for the largest board as text, in UTF-16 with a space after every cell. */
export const LONGEST_FILE = 5_000_000;

export const OWN_PROGRAM = "Pegbox";

export type ReplayFormat = "avf" | "rmv" | "evf" | "rawvf";

export type TimedMove = Move & { readonly clock: number };

/** Where the cursor was. `x` and `y` are in cells from the top left corner, and may be off the board. */
export interface TrailPoint {
  readonly clock: number;
  readonly x: number;
  readonly y: number;
}

/** A whole game, from a file or from a record, as plain data. */
export interface Replay {
  /** Null for a record of Pegbox's own. */
  readonly format: ReplayFormat | null;
  /** Plain text on one line, and empty if the file does not say. */
  readonly player: string;
  readonly program: string;
  /** `minesweeper` starts from the rules and the setup, and accepts every move in turn. */
  readonly rules: Rules;
  readonly setup: Setup;
  readonly moves: readonly TimedMove[];
  /** Where the mines lay in the end. A file always has it; a record, once it is over and was begun. */
  readonly layout: Layout | null;
  /** Null if the moves stop before the game is over. */
  readonly outcome: Outcome | null;
  /** The game's time, in milliseconds. */
  readonly clock: number;
  /** Every click, the wasted ones included. */
  readonly clicks: number;
  /** In order of time. Empty for a record. */
  readonly trail: readonly TrailPoint[];
}

/** Refuses a record whose moves the rules forbid. */
export function replayOf(
  record: Pick<GameRecord<Minesweeper>, "rules" | "setup" | "seats" | "moves">,
): Result<Replay> {
  const played = replay(minesweeper, record);
  if (!played.ok) return played;
  const { ending, clock, clicks } = minesweeper.view(played.value, 0);
  let latest = 0;
  const moves = record.moves.map(({ move }) => {
    latest = Math.max(latest, move.clock ?? 0);
    return { ...move, clock: latest };
  });
  return ok({
    format: null,
    player: record.seats[0]?.name ?? "",
    program: OWN_PROGRAM,
    rules: record.rules,
    setup: record.setup,
    moves,
    layout: ending?.layout ?? null,
    outcome: ending?.outcome ?? null,
    clock,
    clicks,
    trail: [],
  });
}
