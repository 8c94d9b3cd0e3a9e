import { addTallies, playHands, sharesOf, type Tally } from "@pegbox/ai/okey";
import { items, quote, thousands } from "@pegbox/core";
import { BOTS, type Bot, LIMITS } from "@pegbox/core/okey";
import { percent } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/okey-reports";
import { freshSeed } from "@pegbox/play";
import { runSeries } from "../../../frame/arena/series.ts";
import { reject } from "../../../frame/exit.ts";
import { answer, tabulate } from "../../../frame/output.ts";
import type { ArenaFlags } from "./flags.ts";

const MOST_HANDS = 1_000_000;
const HANDS_PER_REPORT = 10;

/** Plays on the main thread and catches no signal, so Ctrl-C ends it at once. */
export async function runArena(flags: ArenaFlags): Promise<void> {
  const { hands, hintOnly, seed = freshSeed() } = flags;
  const bots = readBots(String(flags.bots ?? "hard,medium,medium,medium"));
  if (hands < 1 || hands > MOST_HANDS) {
    reject(m.handsOutOfRange({ most: MOST_HANDS, hands }));
  }
  let tally = playHands({ bots, seed, from: 0, to: 0 });
  function play(from: number, to: number): void {
    tally = addTallies(tally, playHands({ bots, seed, from, to, hintOnly }));
  }
  await runSeries(
    {
      games: hands,
      batch: HANDS_PER_REPORT,
      openThread: () => ({ play }),
      describe: (done) => t.progress({ done, hands }),
    },
    flags,
  );
  const unscored = tally.wins.reduce((left, won) => left - won, hands);
  answer(flags, { ...tally, unscored, bots, shares: sharesOf(tally), seed }, () => [
    ...describe(bots, tally),
    t.total({ hands, unscored }),
  ]);
}

function readBots(text: string): Bot[] {
  const bots = items(text).map(
    (name) =>
      BOTS.find((bot) => bot === name) ?? reject(m.unknownBot({ name: quote(name), bots: BOTS })),
  );
  const { least, most } = LIMITS.players;
  if (bots.length < least || bots.length > most) {
    reject(m.botCount({ least, most, count: bots.length }));
  }
  return bots;
}

function describe(bots: readonly Bot[], tally: Tally): string[] {
  const shown = (share: number): string => percent(share, 1);
  const rows = sharesOf(tally).map(({ share, low, high }, at) => [
    bots[at] ?? "",
    thousands(tally.wins[at] ?? 0),
    shown(share),
    t.interval({ low: shown(low), high: shown(high) }),
    thousands(tally.points[at] ?? 0),
  ]);
  return tabulate(
    [[t.bot(), t.wins(), t.share(), t.intervalHeading(), t.points()], ...rows],
    "lrrrr",
  );
}
