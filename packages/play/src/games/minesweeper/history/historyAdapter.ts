import type { GameRecord } from "@pegbox/core";
import {
  type Board,
  type LevelName,
  levelOf,
  type Minesweeper,
  minesweeper,
  type View,
} from "@pegbox/core/minesweeper";
import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/minesweeper-history";
import { share } from "../../../frame/history/chart.ts";
import type { HistoryAdapter } from "../../../frame/historyAdapter.ts";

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
  id: "minesweeper",
  game: minesweeper,
  describe({ view }, ownSeat, record) {
    const { rules, ending, clock } = view;
    const board = boardTitle(rules);
    return {
      rules: rules.noGuess ? m.noGuessing({ board }) : board,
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

export function boardTitle(board: Board): Message {
  const { width, height, mines } = board;
  const level = levelOf(board);
  return level === undefined ? m.board({ width, height, mines }) : m.level({ level });
}

export function timeOf(milliseconds: number): Message {
  return m.seconds({ seconds: (milliseconds / 1000).toFixed(2) });
}

export function resultOf({ ending, clock, revealed, safeCells }: View): Message {
  const cleared = share(revealed, safeCells);
  if (ending === null) return m.clearing({ cleared });
  if (ending.outcome === "won") return m.cleared({ time: timeOf(clock) });
  return ending.outcome === "lost" ? m.hitMine({ cleared }) : m.gaveUp({ cleared });
}
