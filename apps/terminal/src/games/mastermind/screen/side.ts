import type { Outlook, Review, ReviewRow } from "@pegbox/ai/mastermind";
import { palette, type Rules } from "@pegbox/core/mastermind";
import { say } from "@pegbox/messages";
import { t as panels } from "@pegbox/messages/mastermind-panels";
import { t } from "@pegbox/messages/mastermind-terminal";
import type { JobState } from "@pegbox/play";
import {
  BREAKER_KEYS,
  describePromise,
  narrowingMessage,
  percent,
  reviewMessage,
  seatName,
  type ViewModel,
  verdictOf,
} from "@pegbox/play/games/mastermind";
import { centre, padEnd, wrap } from "../../../frame/screen/text.ts";
import { brush, COLOURS, tone } from "../../../frame/screen/theme.ts";
import { drawCoach, drawCodesLeft, drawReasons, heading, type Section } from "./coachPanel.ts";
import type { Fit } from "./fit.ts";
import { drawAnswerLesson } from "./lessons.ts";
import { drawKeyPegs, drawPeg, onBoard, onTray } from "./pegs.ts";
import { paintVerdict } from "./review.ts";

/** From unlikely to certain. Each brings a background, so the figures read on any theme. */
const HEAT = [230, 229, 222, 215, 208, 202];

/** The columns beside the board: whole sections, as many as fit, the most wanted first. */
export function drawSide(
  viewModel: ViewModel,
  progress: readonly ReviewRow[] | null,
  { sideWidth: width, coach }: Fit,
  height: number,
): string[][] {
  const { round, review } = viewModel;
  const graded = round.phase === "over" && review?.state === "done" ? review.value.rows : progress;
  const coached =
    coach !== "none" && graded !== null && (graded.length > 0 || round.phase !== "over");
  const coaching: Part[] = coached
    ? [
        (room) => drawCodesLeft(viewModel, graded, width, Math.min(room, height >> 1)),
        (room) => drawCoach(viewModel, graded, width, room),
      ]
    : [];
  const { first, rest } = partsOf(viewModel, width, coached);
  if (coach !== "column") return [stack([...first, ...coaching, ...rest], height)];
  const lesson = round.phase === "over" ? [] : drawAnswerLesson(width);
  if (!coached) return [stack([...first, ...rest, lesson], height)];
  return [
    stack([...coaching, round.phase === "over" ? [] : drawKeys(width)], height),
    stack([...first, ...rest, lesson], height),
  ];
}

/** A section, or one that cuts itself to the lines that are left. */
type Part = Section | ((room: number) => Section);

function stack(parts: readonly Part[], height: number): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const room = height - lines.length - 1;
    const section = typeof part === "function" ? part(room) : part;
    if (section.length > 0 && section.length <= room) lines.push("", ...section);
  }
  return lines;
}

/** What goes before the coach's panels, and what after. */
function partsOf(
  viewModel: ViewModel,
  width: number,
  coached: boolean,
): { first: Part[]; rest: Part[] } {
  const { snapshot, round, outlook, review, tell, reasons } = viewModel;
  const { rules } = snapshot.view;
  const players = drawPlayers(viewModel, width);
  // The fingerprint waits behind a key, but that the devil has no code is a rule of its game.
  const devil = round.fingerprint === null ? describePromise(snapshot, round) : null;
  const promise = devil === null ? [] : wrap(tone.quiet(devil), width);
  if (round.phase === "over") {
    const first = [
      rules.games > 1 || coached ? players : [],
      ...jobStates(review, t.reviewing(), width, (value) => [
        coached ? [] : drawNarrowing(value, width),
        wrap(say(reviewMessage(value)), width),
      ]),
      ...jobStates(tell, t.thinkingBack(), width, (value) => [
        wrap(value.map(say).join(" "), width),
      ]),
    ];
    return { first, rest: [promise] };
  }
  const odds = jobStates(outlook, t.counting(), width, (value) => drawOutlook(rules, value, width));
  const asked: Part[] = reasons ? [(room) => drawReasons(reasons, width, room), ...odds] : odds;
  const guide = [drawLegend(), drawTip(viewModel, width)];
  return asked.length > 0
    ? { first: asked, rest: [players, ...(coached ? guide : [])] }
    : { first: [players, ...guide, promise], rest: [] };
}

function drawKeys(width: number): Section {
  const widest = Math.max(...BREAKER_KEYS.map(({ keys }) => keys.length));
  const lines = BREAKER_KEYS.flatMap(({ keys, does }) =>
    wrap(does, width - widest - 2).map(
      (line, at) => `${tone.strong((at === 0 ? keys : "").padStart(widest))}  ${tone.quiet(line)}`,
    ),
  );
  return [heading(panels.keys(), width), ...lines];
}

function jobStates<Value>(
  jobState: JobState<Value> | null,
  doing: string,
  width: number,
  draw: (value: Value) => Section[],
): Section[] {
  if (jobState === null) return [];
  if (jobState.state === "done") return draw(jobState.value);
  return [wrap(jobState.state === "failed" ? tone.bad(jobState.reason) : tone.quiet(doing), width)];
}

function drawPlayers({ snapshot, round, check }: ViewModel, width: number): Section {
  const { rules, scores } = snapshot.view;
  const match = rules.games > 1;
  const lines = [round.setter, round.breaker].map((seat) => {
    const bot = snapshot.players[seat]?.bot;
    const sets = seat === round.setter;
    const way = bot ? tone.quiet(` ${t.botStyle({ style: sets ? bot.setter : bot.breaker })}`) : "";
    const who = `${tone.quiet(`${(sets ? t.sets() : t.breaks()).padEnd(6)} `)}${tone.strong(say(seatName(snapshot, seat)))}${way}`;
    return match
      ? `${padEnd(who, Math.min(width, 36) - 4)}${tone.accent(String(scores[seat]).padStart(4))}`
      : who;
  });
  return [
    ...(match ? [tone.accent(t.gameOfMatch({ game: round.index + 1, games: rules.games }))] : []),
    ...lines,
    ...(check === "warn" || check === "refuse" ? [tone.quiet(panels.checkInForce({ check }))] : []),
    ...(snapshot.help.length > 0 ? [tone.quiet(t.playedWithHelp())] : []),
  ];
}

function drawLegend(): Section {
  const peg = (black: number): string =>
    onTray(` ${drawKeyPegs({ black, white: 1 - black }, 1, true)} `);
  return [t.blackLegend({ peg: peg(1) }), t.whiteLegend({ peg: peg(0) })];
}

function drawTip({ answering, drafting, snapshot, task }: ViewModel, width: number): Section {
  const { rules } = snapshot.view;
  if (answering !== null) {
    return wrap(task === "mend" ? `${t.answerTip()} ${t.mendTip()}` : t.answerTip(), width);
  }
  if (drafting === null) return [];
  if (rules.digits) return wrap(t.digitsTip(), width);
  const names = [...palette(rules)].map((colour) =>
    t.colourWithKey({ colour, key: tone.accent(colour) }),
  );
  return wrap(t.lettersTip({ names }), width);
}

function drawOutlook(rules: Rules, outlook: Outlook, width: number): Section[] {
  const cell = rules.colours * 4 + 2 <= width ? 4 : 3;
  const scale = { width: cell, height: 1 } as const;
  const colours = [...palette(rules)].map((colour) => drawPeg(colour, scale)[0]).join("");
  const places = outlook.heat.map(
    (chances, place) =>
      tone.quiet(String(place + 1).padEnd(2)) +
      chances.map((chance) => drawChance(chance, cell)).join(""),
  );
  return [
    [tone.accent(t.chances()), `  ${onBoard(colours)}`, ...places],
    outlook.codes === null
      ? []
      : [tone.accent(t.stillPossible()), ...wrap(outlook.codes.join(" "), width)],
  ];
}

function drawChance(chance: number, width: number): string {
  if (chance === 0) return tone.quiet(centre("·", width));
  const figure = percent(chance)
    .padStart(width === 4 ? 3 : 2)
    .padEnd(width);
  const heat = HEAT[Math.floor(Math.sqrt(chance) * (HEAT.length - 1))] ?? 0;
  if (COLOURS === "rich") return brush([16], [heat])(figure);
  return chance >= 0.5 ? tone.chosen(figure) : figure;
}

function drawNarrowing(review: Review, width: number): Section {
  const widest = Math.max(...review.rows.map((row) => say(narrowingMessage(row)).length));
  const rows = review.rows.map((row, index) => {
    const narrowing = say(narrowingMessage(row)).padStart(widest);
    const verdict =
      row.cost !== null && widest + 15 <= width ? `  ${paintVerdict(verdictOf(row))}` : "";
    return `${tone.quiet(String(index + 1).padStart(2))}  ${narrowing}${verdict}`.trimEnd();
  });
  return rows.length > 0 && widest + 4 <= width ? [tone.accent(t.codesLeft()), ...rows] : [];
}
