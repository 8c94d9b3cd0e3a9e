import type { GameRecord } from "@pegbox/core";
import {
  type Board,
  type LevelName,
  levelOf,
  type Minesweeper,
  minesweeper,
  type View,
} from "@pegbox/core/minesweeper";
import { share } from "../../../features/statistics/chart.ts";
import type { HistoryAdapter } from "../../../frame/historyAdapter.ts";
import { boardFacts, formatSeconds, LEVEL_TITLES } from "../words.ts";

export interface MinesweeperFacts {
  readonly level: LevelName | "custom";
  readonly noGuess: boolean;
  /** Milliseconds of play. */
  readonly clock: number;
  /** Enough of the seed to tell when one is played twice. Null if the player chose it. */
  readonly deal: string | null;
}

const FRESH_SEED = /^[0-9a-f]{32}$/;

const OUTCOMES = { won: "won", lost: "lost", resigned: "gave-up" } as const;

export const minesweeperHistory: HistoryAdapter<Minesweeper, MinesweeperFacts> = {
  game: minesweeper,
  family: "minesweeper",
  describe({ view }, ownSeat, record) {
    const { rules, ending, clock } = view;
    return {
      rules: `${boardTitle(rules)}${rules.noGuess ? ", no guessing" : ""}`,
      result: resultOf(view),
      outcome: ending === null || ownSeat === null ? null : OUTCOMES[ending.outcome],
      facts: {
        level: levelOf(rules) ?? "custom",
        noGuess: rules.noGuess,
        clock,
        deal: dealOf(record),
      },
    };
  },
  autoplayed: ({ last }) => last?.auto === true,
};

/** A record may be older than `meta.seeded`, and then only the look of its seed tells. */
function dealOf({ meta, setup: { seed } }: GameRecord<Minesweeper>): string | null {
  const chosen = meta.daily === undefined && (meta.seeded || !FRESH_SEED.test(seed));
  return chosen ? null : seed.slice(0, 12);
}

export function boardTitle(board: Board): string {
  const level = levelOf(board);
  return level === undefined ? boardFacts(board).join(", ") : LEVEL_TITLES[level];
}

export function resultOf({ ending, clock, revealed, safeCells }: View): string {
  const cleared = share(revealed, safeCells);
  if (ending === null) return `${cleared} cleared so far`;
  if (ending.outcome === "won") return `Cleared in ${formatSeconds(clock)}`;
  return `${ending.outcome === "lost" ? "Hit a mine" : "Gave up"} at ${cleared}`;
}
