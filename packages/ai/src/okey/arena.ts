import { deriveSeed, unwrap } from "@pegbox/core";
import { type Bot, makeRules, okey } from "@pegbox/core/okey";
import { shareInterval } from "../statistics/index.ts";
import { botMove, forcedMove } from "./bot.ts";
import { hardMove } from "./hard.ts";
import { positionOf } from "./position.ts";

/** A hand depends only on the seed and its index, so any split of a range gives the same sum. */
export interface ArenaJob {
  readonly bots: readonly Bot[];
  readonly seed: string;
  readonly from: number;
  /** The first index that is not played. */
  readonly to: number;
  /** Tells the hard bots no more than a hint request holds. */
  readonly hintOnly?: boolean | undefined;
}

/** Lists follow the order of the bots, wherever they sat. */
export interface Tally {
  readonly hands: number;
  readonly wins: readonly number[];
  /** What each bot's wins cost each of the others. */
  readonly points: readonly number[];
}

/** A share of the decided hands, with its 95% Wilson interval. */
export interface Share {
  readonly share: number;
  readonly low: number;
  readonly high: number;
}

/**
 * Plays each hand as the first of a match, with the bots moving one seat on every time.
 * @internal
 */
export function playHands({ bots, seed, from, to, hintOnly }: ArenaJob): Tally {
  const rules = unwrap(makeRules({ players: bots.length }));
  const wins = bots.map(() => 0);
  const points = bots.map(() => 0);
  for (let index = from; index < to; index++) {
    const handSeed = deriveSeed(seed, "hand", index);
    const botSeed = deriveSeed(handSeed, "bots");
    const entrantAt = (seat: number): number => (seat + index) % bots.length;
    let state = okey.start(rules, { seed: handSeed });
    for (let moves = 0; state.results.length === 0; moves++) {
      const seat = state.hand.turn;
      const bot = bots[entrantAt(seat)] as Bot;
      const view = okey.view(state, seat);
      const move =
        hintOnly && bot === "hard"
          ? (forcedMove(view) ?? hardMove({ ...positionOf(view), table: undefined }))
          : botMove({ view, bot, seed: `${botSeed} ${moves}` });
      state = unwrap(okey.play(state, seat, move));
    }
    const win = state.results[0]?.win;
    if (!win) continue;
    const winner = entrantAt(win.seat);
    wins[winner] = (wins[winner] ?? 0) + 1;
    points[winner] = (points[winner] ?? 0) + win.points;
  }
  return { hands: to - from, wins, points };
}

/** @internal */
export function addTallies(a: Tally, b: Tally): Tally {
  const add = (list: "wins" | "points"): number[] =>
    a[list].map((count, at) => count + (b[list][at] ?? 0));
  return { hands: a.hands + b.hands, wins: add("wins"), points: add("points") };
}

/** @internal */
export function sharesOf({ wins }: Tally): Share[] {
  const decided = wins.reduce((sum, won) => sum + won, 0);
  return wins.map((won) => {
    const [low, high] = shareInterval(won, decided);
    return { share: decided === 0 ? 0 : won / decided, low, high };
  });
}
