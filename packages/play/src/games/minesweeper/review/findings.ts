import type { Grade, Pause, Review } from "@pegbox/ai/minesweeper/review";
import type { Cell } from "@pegbox/core/minesweeper";
import type { Replay, TimedMove } from "@pegbox/core/minesweeper/replay";
import { decimal, type Message, number, percent, say } from "@pegbox/messages";
import { t as board } from "@pegbox/messages/minesweeper-board";
import { m, t } from "@pegbox/messages/minesweeper-review";
import type { Comment } from "../../../frame/history/commentator.ts";
import { timeOf } from "../history/historyAdapter.ts";
import { describePlace, describeRisk, type Figure, formatTimer, percentOf } from "../words.ts";
import { adviceOn } from "./comments.ts";

/** A move that the review has something to say of. */
export interface Finding {
  /** "flag" is a flag on a cell that was proved safe. */
  readonly kind: "needless" | "guess" | "flag" | "pause";
  /** The move's place, from 0, and so the step that shows the position before it. */
  readonly step: number;
  /** For a list: the game's clock, a name, and the risk or the pause's length. */
  readonly when: string;
  readonly name: string;
  readonly figure: string;
  /** What the move was, in a sentence. */
  readonly what: Message;
  /** What there was to do instead. */
  readonly advice: Comment | null;
}

/** In the order of play. A pause comes before the move that ended it. */
export function findingsOf({ moves }: Replay, { grades, pauses }: Review): Finding[] {
  return moves.flatMap((move, step) => [
    ...pauses.filter((pause) => pause.move === step).map((pause) => ofPause(pause, move)),
    ...(move.type === "resign" ? [] : ofGrade(grades[step] ?? null, move, step)),
  ]);
}

export function isMistake({ kind }: Finding): boolean {
  return kind === "needless" || kind === "flag";
}

function ofPause({ move: step, from, length }: Pause, move: TimedMove): Finding {
  const time = timeOf(length);
  const what =
    move.type === "resign"
      ? m.pausedLast({ time })
      : m.paused({ time, place: describePlace(move.cell) });
  const [when, name] = [formatTimer(from), t.kind({ kind: "pause" })];
  return { kind: "pause", step, when, name, figure: say(time), what, advice: null };
}

function ofGrade(grade: Grade | null, move: TimedMove & { cell: Cell }, step: number): Finding[] {
  const finding = (kind: Finding["kind"], rest: Pick<Finding, "figure" | "what" | "advice">) => [
    { kind, step, when: formatTimer(move.clock), name: t.kind({ kind }), ...rest },
  ];
  if (grade?.kind === "flag" && grade.risk === 0) {
    const what = m.flaggedSafe({ place: describePlace(move.cell) });
    return finding("flag", { figure: "", what, advice: null });
  }
  if (grade?.kind !== "guess") return [];
  const { needless, risk, exact } = grade;
  return finding(needless ? "needless" : "guess", {
    figure: percent(percentOf(risk) / 100),
    what: m.guessed({
      needless,
      chord: move.type === "chord",
      place: describePlace(move.cell),
      chance: describeRisk(risk, exact),
    }),
    advice: adviceOn(grade, move.cell),
  });
}

export function reviewFigures({ clock, clicks }: Replay, review: Review): Figure[] {
  const { threeBV, threeBVPerSecond, efficiency, guesses, needlessGuesses } = review;
  const part = threeBV.cleared === threeBV.total ? "" : `${number(threeBV.cleared)}/`;
  return [
    { label: board.time(), value: say(timeOf(clock)) },
    { label: board.threeBV(), value: part + number(threeBV.total) },
    {
      label: board.threeBVRate(),
      value: threeBVPerSecond === null ? "–" : decimal(threeBVPerSecond, 2),
    },
    { label: board.clicks(), value: number(clicks) },
    { label: board.efficiency(), value: efficiency === null ? "–" : percent(efficiency) },
    { label: t.guesses(), value: number(guesses) },
    { label: t.needless(), value: number(needlessGuesses) },
    { label: t.survival(), value: survivalOf(review) },
  ];
}

/** The guesses, summed up in a sentence or two. */
export function verdictOf(review: Review): string {
  const { guesses, needlessGuesses: needless, exact } = review;
  if (guesses === 0) return t.noGuesses();
  return t.verdict({ guesses, needless, exact, survival: survivalOf(review) });
}

/** Only a certainty reads as 0% or 100%. */
function survivalOf({ survival }: Review): string {
  if (survival === 0 || survival === 1) return percent(survival);
  return survival < 0.001 ? `<${percent(0.001, 1)}` : percent(Math.min(survival, 0.999), 1);
}
