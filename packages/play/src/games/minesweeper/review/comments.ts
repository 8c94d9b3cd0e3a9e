import type { Grade, GuessGrade } from "@pegbox/ai/minesweeper/review";
import { type Cell, sameCell, type View } from "@pegbox/core/minesweeper";
import type { Word } from "@pegbox/messages";
// The reasons come from a worker, and are worded here.
import "@pegbox/messages/minesweeper-deductions";
import "@pegbox/messages/minesweeper-hints";
import { m } from "@pegbox/messages/minesweeper-replay";
import { type Comment, paragraph } from "../../../frame/history/commentator.ts";
import { resultOf } from "../history/historyAdapter.ts";
import { describeMove, describePlace, describeRisk } from "../words.ts";

/** A guess within this of the computer's own is as good. */
const CLOSE_RISK = 0.02;

/** The move just made and, if it was the last, the result. */
export function describeStep(view: View): Word {
  return paragraph(describeMove(view), view.ending && m.result({ result: resultOf(view) }));
}

/** A cell that was safe or, where none was, the computer's guess if that was clearly safer. */
export function betterCell(grade: GuessGrade, pressed: Cell): Cell | null {
  const { needless, risk, survival, advice } = grade;
  const [best] = advice.targets;
  if (best === undefined || survival === 1) return null;
  return needless || (risk > advice.risk + CLOSE_RISK && !sameCell(best, pressed)) ? best : null;
}

/** What there was to do in place of a guess. */
export function adviceOn(grade: GuessGrade, pressed: Cell): Comment {
  const { needless, survival, advice } = grade;
  if (survival === 1) return { tone: "good", text: m.harmless() };
  const better = betterCell(grade, pressed);
  if (better === null) return { tone: "good", text: m.goodGuess() };
  if (needless) return { tone: "poor", text: advice.message };
  const chance = describeRisk(advice.risk, advice.exact);
  return { tone: "neutral", text: m.betterGuess({ place: describePlace(better), chance }) };
}

export function commentOn(grade: Grade, pressed: Cell): Comment {
  if (grade.kind === "first") return { tone: "neutral", text: m.firstClick() };
  if (grade.kind === "safe") return { tone: "good", text: m.safe({ cells: grade.cells }) };
  const chance = describeRisk(grade.risk, grade.exact);
  if (grade.kind === "guess") {
    const { tone, text } = adviceOn(grade, pressed);
    const taken = grade.risk === 1 ? m.mine() : m.guess({ chance });
    const safe = grade.needless && betterCell(grade, pressed);
    return {
      tone,
      text: paragraph(taken, safe && m.safeMove({ place: describePlace(safe) }), text),
    };
  }
  if (grade.risk === 1) return { tone: "good", text: m.flagOnMine() };
  if (grade.risk === 0) return { tone: "poor", text: m.safe({ cells: 1 }) };
  return { tone: "neutral", text: m.notProved({ chance }) };
}
