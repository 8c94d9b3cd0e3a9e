import type { Drill } from "@pegbox/ai/minesweeper/drills";
import { deriveSeed, type Reader, readerOf } from "@pegbox/core";
import { type Cell, FLAG, HIDDEN } from "@pegbox/core/minesweeper";
import * as z from "zod/mini";
import { inBatches } from "../../../frame/batches.ts";
import { collectionsOf } from "../../../frame/collections.ts";
import { PROGRESS_COLLECTION, raiseGrade, readProgress } from "../../../frame/progress.ts";
import type { Store } from "../../../frame/store.ts";
import { type BestDrillTimes, DRILL_KINDS, type DrillKind, ROUND_LENGTH } from "./kinds.ts";

const COLLECTION = "minesweeper/drills";
const FORMAT = 1;
const MISSED_PREFIX = "minesweeper-missed-";
export const GAMES_SEARCHED = 50;
/** Progress only rises, so a time is kept as the milliseconds by which it beats an hour. */
const HOUR = 3_600_000;

/** How far a round has come. */
export interface Round {
  /** The position on show. */
  readonly at: number;
  /** For each position that is done with, whether it was solved. */
  readonly results: readonly boolean[];
  /** In the position on show: the safe cells opened, the player's flags, and the cell that was a miss. */
  readonly found: readonly Cell[];
  readonly flags: readonly Cell[];
  readonly miss: Cell | null;
  /** Milliseconds. */
  readonly clock: number;
}

export const NEW_ROUND: Round = { at: 0, results: [], found: [], flags: [], miss: null, clock: 0 };

export interface SavedRound {
  readonly seed: string;
  readonly round: Round;
}

const count = z.int().check(z.nonnegative());
const cell = z.tuple([count, count]);
const readSaved: Reader<SavedRound> = readerOf(
  COLLECTION,
  z.object({
    format: z.literal(FORMAT),
    seed: z.string(),
    round: z.object({
      at: count.check(z.lt(ROUND_LENGTH)),
      results: z.array(z.boolean()).check(z.maxLength(ROUND_LENGTH - 1)),
      found: z.array(cell),
      flags: z.array(cell),
      miss: z.nullable(cell),
      clock: count,
    }),
  }),
);

/** The round of this kind that was left unfinished. One that is damaged is no loss. */
export async function recallRound(store: Store, kind: DrillKind): Promise<SavedRound | null> {
  try {
    const saved = readSaved(JSON.parse((await store.read(COLLECTION, kind)) ?? ""));
    if (!saved.ok) return null;
    const { results, at } = saved.value.round;
    return results.length === at || results.length === at + 1 ? saved.value : null;
  } catch {
    return null;
  }
}

export function saveRound(store: Store, kind: DrillKind, saved: SavedRound): Promise<void> {
  return saved.round.results.length === ROUND_LENGTH
    ? store.remove(COLLECTION, kind)
    : store.write(COLLECTION, kind, JSON.stringify({ format: FORMAT, ...saved }));
}

const timeKey = (kind: DrillKind): string => `minesweeper-drill-${kind}`;

/** A store that cannot be read has none. */
export async function readDrillTimes(store: Store): Promise<BestDrillTimes> {
  const grades = await readProgress(store, DRILL_KINDS.map(timeKey)).catch(() => null);
  return Object.fromEntries(
    DRILL_KINDS.flatMap((kind) => {
      const grade = grades?.[timeKey(kind)];
      return grade === undefined || grade > HOUR ? [] : [[kind, HOUR - grade]];
    }),
  );
}

export function keepTime(store: Store, kind: DrillKind, milliseconds: number): Promise<void> {
  return raiseGrade(store, timeKey(kind), Math.max(1, HOUR - milliseconds));
}

/** The same for a position that comes up in two games, however it was flagged. */
export function missedKey({ position: { rows, mines } }: Drill): string {
  return MISSED_PREFIX + deriveSeed(rows.join().replaceAll(FLAG, HIDDEN), mines).slice(0, 16);
}

export function markSolved(store: Store, drill: Drill): Promise<void> {
  return raiseGrade(store, missedKey(drill), 1);
}

/** What the job that finds missed deductions needs. */
export async function readPastGames(store: Store): Promise<Record<"games" | "solved", string[]>> {
  const { finished } = collectionsOf("minesweeper");
  const latest = (await store.list(finished)).sort((a, b) => b.writtenAt - a.writtenAt);
  const games = await inBatches(
    latest.slice(0, GAMES_SEARCHED),
    async ({ key }) => (await store.read(finished, key)) ?? "",
  );
  const keys = (await store.list(PROGRESS_COLLECTION)).map(({ key }) => key);
  return { games, solved: keys.filter((key) => key.startsWith(MISSED_PREFIX)) };
}
