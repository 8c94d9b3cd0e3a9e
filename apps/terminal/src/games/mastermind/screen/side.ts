import type { Outlook, Review } from "@pegbox/ai/mastermind";
import { palette, type Rules } from "@pegbox/core/mastermind";
import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/mastermind-terminal";
import type { JobState } from "@pegbox/play";
import {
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
import { drawKeyPegs, drawPeg, onTray } from "./pegs.ts";
import { paintVerdict } from "./review.ts";

/** From unlikely to certain. Each brings a background, so the figures read on any theme. */
const HEAT = [230, 229, 222, 215, 208, 202];

type Section = readonly string[];

/** The panel beside the board: whole sections, as many as fit, the most wanted first. */
export function drawSide(viewModel: ViewModel, width: number, height: number): string[] {
  const { snapshot, round, outlook, review, tell } = viewModel;
  const prose = (text: string | null): Section => (text === null ? [] : wrap(text, width));
  const promise = prose(describePromise(snapshot, round)).map((line) => tone.quiet(line));
  const players = drawPlayers(viewModel, width);
  let sections: Section[];
  if (round.phase === "over") {
    sections = [
      snapshot.view.rules.games > 1 ? players : [],
      ...jobStates(review, t.reviewing(), width, (value) => drawReview(value, width)),
      ...jobStates(tell, t.thinkingBack(), width, (value) => [prose(value.map(say).join(" "))]),
      promise,
    ];
  } else if (outlook !== null) {
    const odds = jobStates(outlook, t.counting(), width, (value) =>
      drawOutlook(snapshot.view.rules, value, width),
    );
    sections = [...odds, players];
  } else sections = [players, drawLegend(), drawTip(viewModel, width), promise];

  const lines: string[] = [];
  for (const section of sections) {
    if (section.length > 0 && lines.length + section.length < height) lines.push("", ...section);
  }
  return lines;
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

function drawPlayers({ snapshot, round }: ViewModel, width: number): Section {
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
    ...(snapshot.help.length > 0 ? [tone.quiet(t.playedWithHelp())] : []),
  ];
}

function drawLegend(): Section {
  const peg = (black: number): string =>
    onTray(` ${drawKeyPegs({ black, white: 1 - black }, 1, false)} `);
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
  const heading = [...palette(rules)].map((colour) => drawPeg(colour, scale)[0]).join("");
  const places = outlook.heat.map(
    (chances, place) =>
      tone.quiet(String(place + 1).padEnd(2)) +
      chances.map((chance) => drawChance(chance, cell)).join(""),
  );
  return [
    [tone.accent(t.chances()), `  ${heading}`, ...places],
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

function drawReview(review: Review, width: number): Section[] {
  const widest = Math.max(...review.rows.map((row) => say(narrowingMessage(row)).length));
  const rows = review.rows.map((row, index) => {
    const narrowing = say(narrowingMessage(row)).padStart(widest);
    const verdict =
      row.cost !== null && widest + 15 <= width ? `  ${paintVerdict(verdictOf(row))}` : "";
    return `${tone.quiet(String(index + 1).padStart(2))}  ${narrowing}${verdict}`.trimEnd();
  });
  const table = rows.length > 0 && widest + 4 <= width ? [tone.accent(t.codesLeft()), ...rows] : [];
  return [table, wrap(say(reviewMessage(review)), width)];
}
