import { type Result, unwrap } from "@pegbox/core";
import { type Minesweeper, minesweeper } from "@pegbox/core/minesweeper";
import { m } from "@pegbox/messages/minesweeper-files";
import { m as options } from "@pegbox/messages/minesweeper-options";
import type { JobRunner, MatchHandle, Save } from "@pegbox/play";
import {
  lastChoice,
  type MinesweeperJobs,
  matchOn,
  minesweeperRuntime,
  newMinesweeperMatch,
} from "@pegbox/play/games/minesweeper";
import type { AppServices } from "../../frame/app.ts";
import { reject } from "../../frame/exit.ts";
import type { MatchSource } from "../../frame/game.ts";
import { findOrStart, type Opened, takeSeat } from "../../frame/match.ts";
import { createWorkerRunner } from "../../frame/workers.ts";
import { readBoard } from "./boardFile.ts";
import { hasRuleFlags, type MinesweeperFlags, rulesOf } from "./flags.ts";

/** One worker serves game after game, so that a restart never waits for another to start. */
export const runner: JobRunner<MinesweeperJobs> = createWorkerRunner("minesweeper-worker");

export async function openMatch(
  app: AppServices,
  source: MatchSource,
): Promise<MatchHandle<Minesweeper>> {
  const opened = await findOrStart(app, minesweeper, source, {
    asked: async (flags) => unwrap(await matchOf(app, flags)),
    async usual() {
      const rules = await lastChoice.recall(app.store);
      return unwrap(await newMinesweeperMatch(rules, runner, app.nextSeed()));
    },
  });
  return seat(app, opened);
}

async function matchOf(
  app: AppServices,
  flags: MinesweeperFlags,
): Promise<Result<Save<Minesweeper>>> {
  if (flags.board === undefined) {
    return newMinesweeperMatch(rulesOf(flags), runner, app.nextSeed());
  }
  if (flags.strict) reject(options.strictFixed());
  if (hasRuleFlags(flags)) reject(m.boardAlone());
  return matchOn(unwrap(await readBoard(flags.board)));
}

export function seat(app: AppServices, opened: Opened<Minesweeper>): MatchHandle<Minesweeper> {
  return takeSeat(app, minesweeperRuntime, opened, { runner });
}
