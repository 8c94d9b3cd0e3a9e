import type { GameRecord } from "@pegbox/core";
import {
  type Board,
  type LevelName,
  levelOf,
  type Minesweeper,
  minesweeper,
  type Rules,
  type View,
} from "@pegbox/core/minesweeper";
import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/minesweeper-history";
import { share } from "../../../frame/history/chart.ts";
import type { Summary } from "../../../frame/history/summary.ts";
import type { HistoryAdapter } from "../../../frame/historyAdapter.ts";

/** Games of one kind share a line of the statistics, and their best times. */
export interface Kind {
  readonly level: LevelName | "custom";
  readonly noGuess: boolean;
  readonly strict: boolean;
}

export interface MinesweeperFacts extends Kind {
  /** The board's 3BV, and how much of it was cleared. Both are 0 until the game is over. */
  readonly threeBV: number;
  readonly cleared: number;
  readonly clicks: number;
  /** Whether a flag was ever put down. */
  readonly flagged: boolean;
  /** Milliseconds of play. */
  readonly clock: number;
  /** Enough of the seed to tell when one is played twice. Null if the player chose it. */
  readonly deal: string | null;
}

export type Played = Summary<MinesweeperFacts>;

const FRESH_SEED = /^[0-9a-f]{32}$/;

const OUTCOMES = { won: "won", lost: "lost", resigned: "gave-up" } as const;

export const minesweeperHistory: HistoryAdapter<Minesweeper, MinesweeperFacts> = {
  id: "minesweeper",
  game: minesweeper,
  revision: 1,
  describe({ view }, ownSeat, record) {
    const { rules, ending, clock, clicks } = view;
    const kind = kindFor(rules);
    return {
      rules: kindTitle(boardTitle(rules), kind),
      result: resultOf(view),
      outcome: ending === null || ownSeat === null ? null : OUTCOMES[ending.outcome],
      facts: {
        ...kind,
        threeBV: ending?.threeBV.total ?? 0,
        cleared: ending?.threeBV.cleared ?? 0,
        clicks,
        flagged: record.moves.some(({ move }) => move.type === "flag"),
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

export function kindFor(rules: Rules): Kind {
  const { noGuess, strict = false } = rules;
  return { level: levelOf(rules) ?? "custom", noGuess, strict };
}

/** Equal for games of one kind. */
export function kindKey({ level, noGuess, strict }: Kind): string {
  return `${level} ${noGuess} ${strict}`;
}

export function kindTitle(board: Message, { noGuess, strict }: Kind): Message {
  const dealt = noGuess ? m.noGuessing({ board }) : board;
  return strict ? m.strict({ board: dealt }) : dealt;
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
