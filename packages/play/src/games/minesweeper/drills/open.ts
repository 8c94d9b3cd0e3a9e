import { ok, type Result, refuse } from "@pegbox/core";
import { m } from "@pegbox/messages/minesweeper-drills";
import { freshSeed } from "../../../frame/fresh.ts";
import type { JobRunner } from "../../../frame/jobRunner.ts";
import type { Store } from "../../../frame/store.ts";
import type { DrillJobs } from "./jobs/index.ts";
import type { DrillKind } from "./kinds.ts";
import {
  GAMES_SEARCHED,
  keepTime,
  markSolved,
  NEW_ROUND,
  readDrillTimes,
  readPastGames,
  recallRound,
  saveRound,
} from "./saved.ts";
import { createDrillScreen, type DrillScreen } from "./screen.ts";

/** The unfinished round of a kind, or a new one. A round from a chosen seed leaves no trace. */
export async function openDrills(
  store: Store,
  runner: JobRunner<DrillJobs>,
  kind: DrillKind,
  chosenSeed?: string,
): Promise<Result<DrillScreen>> {
  if (kind === "missed") return openMissed(store, runner);
  const counts = chosenSeed === undefined;
  const left = counts ? await recallRound(store, kind) : null;
  const seed = chosenSeed ?? left?.seed ?? freshSeed();
  const [drills, times] = await Promise.all([
    runner.run("deal", { kind, seed }),
    readDrillTimes(store),
  ]);
  const deal = { kind, drills, counts, best: times[kind] };
  return ok(
    createDrillScreen(deal, left?.round ?? NEW_ROUND, async (round) => {
      if (!counts) return;
      const { results, clock } = round;
      if (results.filter(Boolean).length === drills.length) await keepTime(store, kind, clock);
      await saveRound(store, kind, { seed, round });
    }),
  );
}

/** A position leaves these once it is solved, so an unfinished round needs no saving. */
async function openMissed(
  store: Store,
  runner: JobRunner<DrillJobs>,
): Promise<Result<DrillScreen>> {
  const past = await readPastGames(store);
  const drills = await runner.run("missed", past);
  if (drills.length === 0) {
    return refuse(
      "none-missed",
      m.noneMissed({ played: past.games.length > 0, games: GAMES_SEARCHED }),
    );
  }
  const deal = { kind: "missed", drills, counts: false, best: undefined } as const;
  return ok(
    createDrillScreen(deal, NEW_ROUND, async ({ at, results }) => {
      const drill = drills[at];
      if (drill !== undefined && results[at]) await markSolved(store, drill);
    }),
  );
}
