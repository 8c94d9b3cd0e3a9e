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

/** What a game gives the history, the statistics, export and import. */
interface GameHistory<Name extends Family> {
  readonly adapters: Readonly<Record<MemberOf<Name>, AnyHistoryAdapter>>;
  loadStatistics(): Promise<{ count(source: StatisticsSource): Promise<GameStatistics> }>;
}

/** The list that the features are handed. */
export type GameHistories = { readonly [Name in Family]: () => Promise<GameHistory<Name>> };

/** One for every kind of record that a player may have. */
export async function loadAdapters(games: GameHistories): Promise<AnyHistoryAdapter[]> {
  const loaded = await Promise.all(FAMILIES.map((family) => games[family]()));
  return loaded.flatMap(({ adapters }) => Object.values(adapters));
}
