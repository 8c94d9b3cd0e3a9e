import { ok, plural, type Result } from "@pegbox/core";
import {
  type Cell,
  FLAG,
  indexOf,
  isHidden,
  type Minesweeper,
  type Move,
  minesweeper,
  neighboursOf,
  type View,
} from "@pegbox/core/minesweeper";
import { summarize } from "../../../features/history/summary.ts";
import { findSave } from "../../../features/history/summaryIndex.ts";
import {
  type Comment,
  type Commentator,
  createReplay,
  noSuchMatch,
  type Replay,
} from "../../../features/replays/replay.ts";
import type { JobOptions, JobRunner } from "../../../frame/jobRunner.ts";
import type { Store } from "../../../frame/store.ts";
import type { MinesweeperJobs } from "../jobs/index.ts";
import { describeChance, placeOf, speakMove } from "../words.ts";
import { minesweeperHistory, resultOf } from "./historyAdapter.ts";
import { ownRace, raceHistory } from "./race.ts";

/** A guess within this of the computer's own is as good. */
const CLOSE_RISK = 0.02;

const commentator: Commentator<Minesweeper, MinesweeperJobs> = {
  game: minesweeper,
  followsMover: false,
  describe: (_before, _made, { view }) =>
    `${speakMove(view)}${view.ending ? ` ${resultOf(view)}.` : ""}`.trim(),
  comment: ({ before, move }, runner, options) =>
    move.type === "reveal" || move.type === "chord" || move.type === "flag"
      ? judge(before, move, runner, options)
      : null,
};

/** Also opens a race, as the player's own board. */
export async function openMinesweeperReplay(
  store: Store,
  id: string,
  runner: JobRunner<MinesweeperJobs>,
): Promise<Result<Replay<Minesweeper>>> {
  const save = await findSave(store, commentator, id);
  if (save !== null) {
    return ok(createReplay(commentator, save.record, summarize(minesweeperHistory, save), runner));
  }
  const race = await findSave(store, raceHistory, id);
  if (race === null) return noSuchMatch(id);
  return ok(createReplay(commentator, ownRace(race.record), summarize(raceHistory, race), runner));
}

async function judge(
  view: View,
  { type, cell }: Extract<Move, { cell: Cell }>,
  runner: JobRunner<MinesweeperJobs>,
  options: JobOptions,
): Promise<Comment> {
  const { cells, exact } = await runner.run("odds", view, options);
  const chanceAt = (at: Cell): number => cells[indexOf(view.rules, at)] ?? 0;
  if (type === "flag") {
    const chance = chanceAt(cell);
    if (chance === 1) return { tone: "good", text: "That cell was surely a mine." };
    if (chance === 0) return { tone: "poor", text: "That cell was surely safe." };
    return { tone: "neutral", text: `Not proved: ${describeChance(chance, exact)}.` };
  }
  const opened = type === "chord" ? chordedFrom(view, cell) : [cell];
  const risk = Math.max(0, ...opened.map(chanceAt));
  if (risk === 0) {
    const what = opened.length > 1 ? `All ${plural(opened.length, "cell")} were` : "That cell was";
    return { tone: "good", text: `${what} surely safe.` };
  }
  const taken = risk === 1 ? "That was surely a mine." : `A guess: ${describeChance(risk, exact)}.`;
  const hint = await runner.run("hint", view, options);
  const best = hint.ok ? hint.value.targets[0] : undefined;
  if (!hint.ok || best === undefined) return { tone: "neutral", text: taken };
  if (hint.value.safe.length > 0) {
    return { tone: "poor", text: `${taken} There was a safe move, at ${placeOf(best)}.` };
  }
  if (risk <= hint.value.risk + CLOSE_RISK) {
    return {
      tone: "good",
      text: `${taken} No cell was proved safe, and it was a good one to try.`,
    };
  }
  const better = `${placeOf(best)} (${describeChance(hint.value.risk, exact)})`;
  return { tone: "neutral", text: `${taken} The computer would have tried ${better}.` };
}

function chordedFrom({ rules, rows }: View, cell: Cell): Cell[] {
  return neighboursOf(rules, cell).filter(([row, column]) => {
    const symbol = rows[row]?.[column];
    return isHidden(symbol) && symbol !== FLAG;
  });
}
