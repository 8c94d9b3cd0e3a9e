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
import { findSave } from "../../journal/history/shelfIndex.ts";
import { summarize } from "../../journal/history/summary.ts";
import {
  type Comment,
  type Commentator,
  createReplay,
  noSuchMatch,
  type Replay,
} from "../../journal/replay/replay.ts";
import type { Store } from "../../store.ts";
import type { Thinker, ThinkOptions } from "../../thinker.ts";
import type { MinesweeperJobs } from "../jobs/index.ts";
import { describeChance, placeOf, speakMove } from "../words.ts";
import { minesweeperChronicle, resultOf } from "./chronicle.ts";
import { ownRace, raceChronicle } from "./race.ts";

/** A guess within this of the computer's own is as good. */
const CLOSE_RISK = 0.02;

const commentator: Commentator<Minesweeper, MinesweeperJobs> = {
  game: minesweeper,
  followsMover: false,
  describe: (_before, _made, { view }) =>
    `${speakMove(view)}${view.ending ? ` ${resultOf(view)}.` : ""}`.trim(),
  comment: ({ before, move }, thinker, options) =>
    move.type === "reveal" || move.type === "chord" || move.type === "flag"
      ? judge(before, move, thinker, options)
      : null,
};

/** Also opens a race, as the keeper's own board. */
export async function openMinesweeperReplay(
  store: Store,
  id: string,
  thinker: Thinker<MinesweeperJobs>,
): Promise<Result<Replay<Minesweeper>>> {
  const save = await findSave(store, commentator, id);
  if (save !== null) {
    return ok(
      createReplay(commentator, save.record, summarize(minesweeperChronicle, save), thinker),
    );
  }
  const race = await findSave(store, raceChronicle, id);
  if (race === null) return noSuchMatch(id);
  return ok(
    createReplay(commentator, ownRace(race.record), summarize(raceChronicle, race), thinker),
  );
}

async function judge(
  view: View,
  { type, cell }: Extract<Move, { cell: Cell }>,
  thinker: Thinker<MinesweeperJobs>,
  options: ThinkOptions,
): Promise<Comment> {
  const { cells, exact } = await thinker.run("odds", view, options);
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
  const hint = await thinker.run("hint", view, options);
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
