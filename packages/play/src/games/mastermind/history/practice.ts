import { ok, type Result, refuse, unwrap } from "@pegbox/core";
import { type Mastermind, mastermind, type Row, type Rules } from "@pegbox/core/mastermind";
import { m } from "@pegbox/messages/mastermind-grades";
import { freshSeed } from "../../../frame/fresh.ts";
import { findSave } from "../../../frame/history/findSave.ts";
import type { JobRunner } from "../../../frame/jobRunner.ts";
import { recentFinished, type Save } from "../../../frame/saves.ts";
import type { Store } from "../../../frame/store.ts";
import { costliestRow, PRACTICE } from "../coachWords.ts";
import type { MastermindJobs } from "../jobs/index.ts";
import { matchOn } from "./contests.ts";
import { roundsOf } from "./historyAdapter.ts";

/**
 * A game in which these rows have been played. The player has seen the old code, so another is drawn
 * from those that fit. It is marked as helped, which keeps it out of the statistics.
 */
export async function practiceAfter(
  runner: JobRunner<MastermindJobs>,
  rules: Rules,
  rows: readonly Row[],
): Promise<Save<Mastermind>> {
  const code = unwrap(await runner.run("anyCode", { rules, rows, seed: freshSeed() })).guess;
  const { record, state } = matchOn({ rules: { ...rules, games: 1 }, code }, "Computer");
  const at = record.meta.startedAt;
  const guesses = rows.map(({ guess }) => ({
    seat: 1,
    at,
    move: { type: "guess", code: guess } as const,
  }));
  return {
    record: {
      ...record,
      moves: [...record.moves, ...guesses],
      meta: { ...record.meta, help: [PRACTICE] },
    },
    state: guesses.reduce((now, { seat, move }) => unwrap(mastermind.play(now, seat, move)), state),
  };
}

/** Goes back to the row of a saved match, by default the last, where its player gave away most. */
export async function practiceFrom(
  store: Store,
  runner: JobRunner<MastermindJobs>,
  id: string | null,
): Promise<Result<Save<Mastermind>>> {
  const save =
    id === null
      ? (await recentFinished(store, mastermind, 1))[0]
      : await findSave(store, mastermind, id);
  if (!save) return refuse("no-such-game", m.noSuchGame());
  const { rules, seats, meta } = save.record;
  const own = roundsOf(mastermind.view(save.state, "spectator")).filter(
    ({ breaker, phase }) =>
      phase === "over" && (meta.seat === undefined ? !seats[breaker]?.bot : breaker === meta.seat),
  );
  let worst: { cost: number; rows: readonly Row[] } | null = null;
  for (const { rows } of own) {
    const found = costliestRow(await runner.run("review", { rules, rows }));
    if (found !== null && found.cost > (worst?.cost ?? 0)) {
      worst = { cost: found.cost, rows: rows.slice(0, found.row) };
    }
  }
  return worst === null
    ? refuse("nothing-to-practise", m.nothingToPractise())
    : ok(await practiceAfter(runner, rules, worst.rows));
}
