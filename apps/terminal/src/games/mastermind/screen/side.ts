import type { Outlook, Review } from "@pegbox/ai/mastermind";
import { colourName, palette, type Rules } from "@pegbox/core/mastermind";
import type { JobState } from "@pegbox/play";
import {
  describeNarrowing,
  describePromise,
  describeReview,
  percent,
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
      ...jobStates(review, "Reviewing", width, (value) => drawReview(value, width)),
      ...jobStates(tell, "Thinking back", width, (value) => [prose(value)]),
      promise,
    ];
  } else if (outlook !== null) {
    const odds = jobStates(outlook, "Counting", width, (value) =>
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
  return [
    wrap(jobState.state === "failed" ? tone.bad(jobState.reason) : tone.quiet(`${doing}…`), width),
  ];
}

function drawPlayers({ snapshot, round }: ViewModel, width: number): Section {
  const { rules, scores } = snapshot.view;
  const match = rules.games > 1;
  const lines = [round.setter, round.breaker].map((seat) => {
    const { name = "", bot } = snapshot.players[seat] ?? {};
    const sets = seat === round.setter;
    const way = bot ? tone.quiet(` ${sets ? bot.setter : bot.breaker}`) : "";
    const who = `${tone.quiet(sets ? "Sets   " : "Breaks ")}${tone.strong(name)}${way}`;
    return match
      ? `${padEnd(who, Math.min(width, 36) - 4)}${tone.accent(String(scores[seat]).padStart(4))}`
      : who;
  });
  return [
    ...(match ? [tone.accent(`Game ${round.index + 1} of ${rules.games}`)] : []),
    ...lines,
    ...(snapshot.help.length > 0 ? [tone.quiet("Played with help")] : []),
  ];
}

function drawLegend(): Section {
  const peg = (black: number): string =>
    onTray(` ${drawKeyPegs({ black, white: 1 - black }, 1, false)} `);
  return [`${peg(1)} right colour, right place`, `${peg(0)} right colour, wrong place`];
}

function drawTip({ answering, drafting, snapshot, task }: ViewModel, width: number): Section {
  const { rules } = snapshot.view;
  if (answering !== null) {
    const choosing = task === "mend" ? " ↑ and ↓ choose the row." : "";
    return wrap(
      `Press B for each black peg and W for each white, or type the two counts. Press 0 for none.${choosing}`,
      width,
    );
  }
  if (drafting === null) return [];
  if (rules.digits) return wrap("Type the digits, then Enter.", width);
  const names = [...palette(rules)].map(
    (colour) => tone.accent(colour) + colourName(colour).slice(1),
  );
  return wrap(`Type the first letters, then Enter: ${names.join(", ")}.`, width);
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
    [tone.accent("Each colour's % in each place"), `  ${heading}`, ...places],
    outlook.codes === null
      ? []
      : [tone.accent("Still possible"), ...wrap(outlook.codes.join(" "), width)],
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
  const widest = Math.max(...review.rows.map((row) => describeNarrowing(row).length));
  const rows = review.rows.map((row, index) => {
    const narrowing = describeNarrowing(row).padStart(widest);
    const verdict =
      row.cost !== null && widest + 15 <= width ? `  ${paintVerdict(verdictOf(row))}` : "";
    return `${tone.quiet(String(index + 1).padStart(2))}  ${narrowing}${verdict}`.trimEnd();
  });
  const table = rows.length > 0 && widest + 4 <= width ? [tone.accent("Codes left"), ...rows] : [];
  return [table, wrap(describeReview(review), width)];
}
