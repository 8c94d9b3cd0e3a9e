import { ok, type Result, refuse } from "@pegbox/core";
import {
  type Layout,
  type Minesweeper,
  makeRules,
  minesweeper,
  type Rules,
  rulesFor,
  type Setup,
} from "@pegbox/core/minesweeper";
import { m } from "@pegbox/messages/minesweeper-screen";
import { freshSeed } from "../../frame/fresh.ts";
import { type JobOptions, type JobRunner, messageOfError } from "../../frame/jobRunner.ts";
import { newMatch } from "../../frame/localMatch.ts";
import type { MatchHandle, MatchSnapshot } from "../../frame/matchHandle.ts";
import type { Save } from "../../frame/saves.ts";
import type { MinesweeperJobs } from "./jobs/index.ts";

/** The kind of help that a retried or imported board counts as: the player may have seen its mines. */
export const KNOWN_BOARD = "known-board";

const SEATS = [{ name: "You" }];

/** Refuses no-guess rules for which no board is found. */
export async function makeSetup(
  rules: Rules,
  runner: JobRunner<MinesweeperJobs>,
  seed: string = freshSeed(),
  options?: JobOptions,
): Promise<Result<Setup>> {
  if (!rules.noGuess) return ok({ seed });
  const layout = await runner
    .run("generate", { rules, seed }, options)
    .catch((error: unknown) => refuse("no-board", m.noBoard({ why: messageOfError(error) })));
  return layout.ok ? ok({ seed, layout: layout.value }) : layout;
}

export async function newMinesweeperMatch(
  asked: Rules,
  runner: JobRunner<MinesweeperJobs>,
  seed?: string,
  options?: JobOptions,
): Promise<Result<Save<Minesweeper>>> {
  const checked = makeRules(asked);
  if (!checked.ok) return checked;
  const rules = checked.value;
  const setup = await makeSetup(rules, runner, seed, options);
  return setup.ok ? ok(newMatch(minesweeper, { rules, setup: setup.value, seats: SEATS })) : setup;
}

/**
 * A match on a board from a file or, given that game's rules, on the board of an earlier game. Its
 * mines stay where they are, so it is never strict.
 */
export function matchOn(layout: Layout, earlier?: Rules): Result<Save<Minesweeper>> {
  const rules = earlier?.noGuess ? makeRules({ ...earlier, strict: false }) : rulesFor(layout);
  if (!rules.ok) return rules;
  const setup = { seed: freshSeed(), layout };
  const { record, state } = newMatch(minesweeper, { rules: rules.value, setup, seats: SEATS });
  return ok({ state, record: { ...record, meta: { ...record.meta, help: [KNOWN_BOARD] } } });
}

/** The rules for a restart. A known board has no first-click rule and is not strict: `usual` lends both. */
export function restartRules({ view, help }: MatchSnapshot<Minesweeper>, usual: Rules): Rules {
  if (!help.includes(KNOWN_BOARD)) return view.rules;
  const rules = { ...view.rules, firstClick: usual.firstClick };
  const strict = makeRules({ ...rules, strict: rules.strict ?? usual.strict });
  return strict.ok ? strict.value : rules;
}

/** Gives up a game that is being left for good, so that it is not offered to resume. */
export async function abandon(handle: MatchHandle<Minesweeper>): Promise<void> {
  const { status, moves, help } = handle.snapshot();
  const stored = moves > 0 || help.some((kind) => kind !== KNOWN_BOARD);
  if (stored && !status.over) await handle.send({ type: "resign" });
}
