import type { GameTypes } from "@pegbox/core";
import { FAMILIES, type Family, type MemberOf } from "../../catalogue/index.ts";
import type { AnyHistoryAdapter, HistoryAdapter } from "../historyAdapter.ts";
import type { JobRunner, Jobs } from "../jobRunner.ts";
import type { Store } from "../store.ts";
import type { SectionBody } from "./chart.ts";
import type { Summary } from "./summary.ts";

/** What a game's statistics are made from. */
export interface StatisticsSource {
  readonly store: Store;
  readonly today: string;
  played<T extends GameTypes, Facts>(adapter: HistoryAdapter<T, Facts>): Promise<Summary<Facts>[]>;
}

export interface GameStatistics<J extends Jobs = Jobs> {
  /** `totals` are the bare numbers, as `pegbox stats --json` prints them. */
  report(): { readonly totals: object; readonly section: SectionBody };
  /**
   * Works out whatever takes a solver, and calls `onChange` each time that the report gains by it.
   * It never rejects, and says whether it got to the end.
   */
  refine?(runner: JobRunner<J>, signal: AbortSignal, onChange: () => void): Promise<boolean>;
}

/** What the figures of a game's matches in `pegbox history --json` are made from. */
export interface FiguresSource<J extends Jobs = Jobs> {
  readonly store: Store;
  /** The family's matches, newest first. */
  readonly finished: readonly Summary[];
  readonly runner: JobRunner<J>;
  /** Stops the solver. The figures that it has not reached are then null. */
  readonly signal: AbortSignal;
  /** Whether the solver is to go through every match, and not only the latest. */
  readonly all: boolean;
}

export interface HistoryFigures {
  readonly totals: object;
  /** The fields that a finished match gains. */
  of(summary: Summary): object;
}

/** What a game gives the history, the statistics, export and import. */
interface GameHistory<Name extends Family> {
  readonly adapters: Readonly<Record<MemberOf<Name>, AnyHistoryAdapter>>;
  loadStatistics(): Promise<{ count(source: StatisticsSource): Promise<GameStatistics> }>;
  loadFigures?(): Promise<{ measure(source: FiguresSource): Promise<HistoryFigures> }>;
}

/** The list that the features are handed. */
export type GameHistories = { readonly [Name in Family]: () => Promise<GameHistory<Name>> };

/** One for every kind of record that a player may have of these games. */
export async function loadAdapters(
  games: GameHistories,
  families: readonly Family[] = FAMILIES,
): Promise<AnyHistoryAdapter[]> {
  const loaded = await Promise.all(families.map((family) => games[family]()));
  return loaded.flatMap(({ adapters }) => Object.values(adapters));
}
