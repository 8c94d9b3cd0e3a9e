import { type Feedback, formatFeedback } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-terminal";
import type { ViewModel } from "@pegbox/play/games/mastermind";
import { centre, padEnd, spaces } from "../../../frame/screen/text.ts";
import { brush, COLOURS, isHighContrast, tone } from "../../../frame/screen/theme.ts";
import { type Fit, GUTTER } from "./fit.ts";
import { abreast, drawFlat, drawKeyPegs, drawPeg, middleOf, onTray } from "./pegs.ts";

const RICH = COLOURS === "rich";
const WOOD = 94;
const NO_KEY_PEGS: Feedback = { black: 0, white: 0 };

// The board brings its own background, so that it looks the same on every theme.
const surface = brush([250], [235]);
const activeSurface = brush([231], [238]);
const faint = (text: string): string =>
  (RICH && !isHighContrast() ? brush([242]) : tone.quiet)(text);
const pointer = brush([214, "magenta"]).bold;
const alarm = brush([203, "red"]).bold;
const wood = brush([WOOD]);

/** The row that play is at. */
export function activeRow({ answering, round, task }: ViewModel): number {
  const ended = round.outcome !== null || task === "show";
  return answering?.row ?? round.rows.length - (ended ? 1 : 0);
}

/** The board as painted lines: the shield, and then the rows from `first` on. */
export function drawBoard(viewModel: ViewModel, fit: Fit, first: number): string[] {
  const { rules } = viewModel.snapshot.view;
  const width = GUTTER + rules.pegs * fit.peg.width + fit.trayWidth;
  const below = rules.turns - first - fit.rows;
  const rows = Array.from({ length: fit.rows }, (_, at) => drawRow(viewModel, fit, first + at));
  const walled = (line: string): string => (RICH ? `${wood("█")}${line}${wood("█")}` : `│${line}│`);
  return [
    RICH ? wood("▄".repeat(width + 2)) : `╭${"─".repeat(width)}╮`,
    ...drawShield(viewModel, fit).map(walled),
    rim(width, "├┤", "█", first > 0 ? ` ↑ ${t.moreRows({ rows: first })} ` : ""),
    ...rows.flat().map(walled),
    rim(width, "╰╯", "▀", below > 0 ? ` ↓ ${t.moreRows({ rows: below })} ` : ""),
  ];
}

function rim(width: number, corners: string, block: string, label: string): string {
  const rest = width - label.length - 1;
  return RICH
    ? wood(block.repeat(2)) + brush([230], [WOOD])(label) + wood(block.repeat(rest + 1))
    : `${corners[0]}─${label}${"─".repeat(rest)}${corners[1]}`;
}

function drawShield(viewModel: ViewModel, fit: Fit): string[] {
  const { round, drafting, snapshot } = viewModel;
  const { peg, trayWidth } = fit;
  const { pegs } = snapshot.view.rules;
  // People who share a screen must not see the code until the end, whoever's turn it is.
  const seen = round.phase === "over" || !snapshot.here.includes(round.breaker);
  const code = seen ? round.code : null;
  if (drafting !== "code" && code === null) {
    const marks = abreast(Array(pegs).fill(drawFlat("?", peg)));
    const shield = RICH ? brush([223], [130]).bold : tone.chosen;
    return marks.map((line) => shield(spaces(GUTTER) + line + spaces(trayWidth)));
  }
  const holes = drafting === "code" ? drawDraft(viewModel, fit) : drawPegs(code ?? "", fit);
  const paint = drafting === "code" ? activeSurface : surface;
  const label = drafting === "code" && snapshot.sending ? sendingMark(fit) : t.shield();
  return holes.map((line, at) => {
    const middle = at === middleOf(peg);
    const gutter = padEnd(middle && drafting === "code" ? pointer(" ▸") : "", GUTTER);
    return paint(gutter + line + centre(middle ? label : "", trayWidth));
  });
}

function sendingMark({ keyPegs }: Fit): string {
  return keyPegs ? t.sending() : "…";
}

function drawPegs(code: string, { peg }: Fit): string[] {
  return abreast([...code].map((colour) => drawPeg(colour, peg)));
}

function drawDraft({ draft, masked, marking, snapshot }: ViewModel, { peg }: Fit): string[] {
  return abreast(
    draft.pegs.map((colour, place) => {
      const atCursor = place === draft.cursor && !marking && !snapshot.sending;
      if (colour === null) return drawFlat(atCursor ? pointer("[ ]") : "○", peg);
      return drawPeg(masked ? "*" : colour, peg, atCursor ? "[]" : "  ");
    }),
  );
}

function drawHoles(viewModel: ViewModel, fit: Fit, index: number): string[] {
  const { round, drafting, draft, task } = viewModel;
  const next = index === round.rows.length;
  if (next && drafting === "row") return drawDraft(viewModel, fit);
  const guess = round.rows[index]?.guess ?? (next ? round.pending : null);
  if (guess !== null) return drawPegs(guess, fit);
  // Held pegs already show in the row that they are held for.
  const awaited = task === "guess" && index === round.rows.length + 1;
  return abreast(
    draft.pegs.map((colour, place) =>
      drawFlat(awaited && draft.held[place] ? `(${colour})` : faint("·"), fit.peg),
    ),
  );
}

function drawRow(viewModel: ViewModel, fit: Fit, index: number): string[] {
  const { round, answering, snapshot } = viewModel;
  const active =
    index === activeRow(viewModel) && round.phase !== "over" && viewModel.drafting !== "code";
  const doubted =
    round.contradiction?.suspects.includes(index) ||
    round.corrections.some(({ row }) => row === index);
  const number = String(index + 1).padStart(2);
  const gutter = [
    active ? pointer("▸") : " ",
    active ? pointer(number) : index < round.rows.length ? number : faint(number),
    doubted ? alarm("!") : " ",
  ].join("");
  const feedback = answering?.row === index ? answering.feedback : round.rows[index]?.feedback;
  const blank = answering?.row === index ? "?B?W" : "";
  const counted = feedback === undefined ? blank : formatFeedback(feedback);
  const keyPegs = fit.keyPegs
    ? `${drawKeyPegs(feedback ?? NO_KEY_PEGS, snapshot.view.rules.pegs, true)} `
    : "";
  const count = answering?.row === index ? tone.chosen(counted) : brush([16])(counted);
  const tray = ` ${active && snapshot.sending ? brush([16])(sendingMark(fit)) : keyPegs + count}`;
  return drawHoles(viewModel, fit, index).map((line, at) => {
    const middle = at === middleOf(fit.peg);
    const holes = (active ? activeSurface : surface)(padEnd(middle ? gutter : "", GUTTER) + line);
    return holes + onTray(padEnd(middle ? tray : "", fit.trayWidth));
  });
}
