import {
  type Cell,
  FLAG,
  indexOf,
  isHidden,
  type Minesweeper,
  type Move,
  neighboursOf,
  type View,
} from "@pegbox/core/minesweeper";
import { m } from "@pegbox/messages/minesweeper-replay";
import { type Comment, type Commentator, paragraph } from "../../../frame/history/commentator.ts";
import type { JobOptions, JobRunner } from "../../../frame/jobRunner.ts";
import type { MinesweeperJobs } from "../jobs/index.ts";
import { describeMove, describePlace, describeRisk } from "../words.ts";
import { minesweeperHistory, resultOf } from "./historyAdapter.ts";
import { ownRace, raceHistory } from "./race.ts";

/** A guess within this of the computer's own is as good. */
const CLOSE_RISK = 0.02;

export const minesweeperCommentator: Commentator<Minesweeper, MinesweeperJobs> = {
  adapter: minesweeperHistory,
  variants: [{ adapter: raceHistory, convert: ownRace }],
  followsMover: false,
  describe: (_before, _made, { view }) =>
    paragraph(describeMove(view), view.ending && m.result({ result: resultOf(view) })),
  comment: ({ before, move }, runner, options) =>
    move.type === "reveal" || move.type === "chord" || move.type === "flag"
      ? judge(before, move, runner, options)
      : null,
};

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
    if (chance === 1) return { tone: "good", text: m.flagOnMine() };
    if (chance === 0) return { tone: "poor", text: m.safe({ cells: 1 }) };
    return { tone: "neutral", text: m.notProved({ chance: describeRisk(chance, exact) }) };
  }
  const opened = type === "chord" ? chordedFrom(view, cell) : [cell];
  const risk = Math.max(0, ...opened.map(chanceAt));
  if (risk === 0) return { tone: "good", text: m.safe({ cells: opened.length }) };
  const taken = risk === 1 ? m.mine() : m.guess({ chance: describeRisk(risk, exact) });
  const hint = await runner.run("hint", view, options);
  const best = hint.ok ? hint.value.targets[0] : undefined;
  if (!hint.ok || best === undefined) return { tone: "neutral", text: taken };
  const place = describePlace(best);
  if (hint.value.safe.length > 0)
    return { tone: "poor", text: paragraph(taken, m.safeMove({ place })) };
  if (risk <= hint.value.risk + CLOSE_RISK)
    return { tone: "good", text: paragraph(taken, m.goodGuess()) };
  const better = m.betterGuess({ place, chance: describeRisk(hint.value.risk, exact) });
  return { tone: "neutral", text: paragraph(taken, better) };
}

function chordedFrom({ rules, rows }: View, cell: Cell): Cell[] {
  return neighboursOf(rules, cell).filter(([row, column]) => {
    const symbol = rows[row]?.[column];
    return isHidden(symbol) && symbol !== FLAG;
  });
}
