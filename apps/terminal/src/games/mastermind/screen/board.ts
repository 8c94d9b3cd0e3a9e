import { type Feedback, formatFeedback } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-terminal";
import { isLit, type ViewModel } from "@pegbox/play/games/mastermind";
import { centre, padEnd, spaces } from "../../../frame/screen/text.ts";
import { brush, COLOURS, isHighContrast, tone } from "../../../frame/screen/theme.ts";
import { type Fit, GUTTER } from "./fit.ts";
import {
  abreast,
  drawFlat,
  drawKeyPegs,
  drawPeg,
  middleOf,
  onBoard,
  onTray,
  type Scale,
} from "./pegs.ts";
import type { Reveal } from "./useReveal.ts";

const RICH = COLOURS === "rich";
const WOOD = 94;
const NO_KEY_PEGS: Feedback = { black: 0, white: 0 };

const activeSurface = brush([231, "whiteBright"], [237, "black"]);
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
export function drawBoard(viewModel: ViewModel, fit: Fit, first: number, reveal: Reveal): string[] {
  const { rules } = viewModel.snapshot.view;
  const width = GUTTER + rules.pegs * fit.peg.width + fit.trayWidth;
  const below = rules.turns - first - fit.rows;
  const rows = Array.from({ length: fit.rows }, (_, at) =>
    drawRow(viewModel, fit, first + at, reveal),
  );
  const walled = (line: string): string => (RICH ? `${wood("█")}${line}${wood("█")}` : `│${line}│`);
  return [
    RICH ? wood("▄".repeat(width + 2)) : `╭${"─".repeat(width)}╮`,
    ...drawShield(viewModel, fit, reveal.lift).map(walled),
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

function drawShield(viewModel: ViewModel, fit: Fit, lift: number): string[] {
  const { round, drafting, snapshot } = viewModel;
  const { peg, trayWidth } = fit;
  const { pegs } = snapshot.view.rules;
  // People who share a screen must not see the code until the end, whoever's turn it is.
  const seen = round.phase === "over" || !snapshot.here.includes(round.breaker);
  const code = seen ? round.code : null;
  const shield = RICH ? brush([223], [130]).bold : tone.chosen;
  const cover = drawFlat("?", peg);
  const closed = abreast(Array(pegs).fill(cover)).map((line) =>
    shield(spaces(GUTTER) + line + spaces(trayWidth)),
  );
  if (drafting !== "code" && (code === null || lift === 0)) return closed;
  // A shield one line high has nowhere to rise, so it slides aside.
  const slid = peg.height === 1 ? Math.ceil(lift * pegs) : pegs;
  const risen = Math.ceil(lift * peg.height);
  const shown = [...(code ?? "")].map((colour, place) =>
    place < slid ? drawPeg(colour, peg) : cover.map((line) => shield(line)),
  );
  const holes = drafting === "code" ? drawDraft(viewModel, fit) : abreast(shown);
  const paint = drafting === "code" ? activeSurface : onBoard;
  const label = drafting === "code" && snapshot.sending ? sendingMark(fit) : t.shield();
  return holes.map((line, at) => {
    const middle = at === middleOf(peg);
    const gutter = padEnd(middle && drafting === "code" ? pointer(" ▸") : "", GUTTER);
    return closed[at + risen] ?? paint(gutter + line + centre(middle ? label : "", trayWidth));
  });
}

function sendingMark({ keyPegs }: Fit): string {
  return keyPegs ? t.sending() : "…";
}

function drawDraft({ draft, masked, marking, snapshot }: ViewModel, { peg }: Fit): string[] {
  return abreast(
    draft.pegs.map((colour, place) => {
      const atCursor = place === draft.cursor && !marking && !snapshot.sending;
      if (colour === null) return drawHole(atCursor, peg);
      return drawPeg(masked ? "*" : colour, peg, atCursor ? "[]" : "  ");
    }),
  );
}

function drawHole(atCursor: boolean, scale: Scale): string[] {
  if (scale.height < 3) return drawFlat(atCursor ? pointer("[ ]") : "○", scale);
  const paint = atCursor ? pointer : faint;
  const ring = ["╭───╮", atCursor ? "│[ ]│" : "│   │", "╰───╯"];
  return ring.map((line) => centre(paint(line), scale.width));
}

function drawHoles(viewModel: ViewModel, fit: Fit, index: number): string[] {
  const { round, drafting, draft, task, reasons } = viewModel;
  const next = index === round.rows.length;
  if (next && drafting === "row") return drawDraft(viewModel, fit);
  const guess = round.rows[index]?.guess ?? (next ? round.pending : null);
  if (guess !== null) {
    const marks = (place: number): string => (isLit(reasons, index, place) ? "><" : "  ");
    return abreast([...guess].map((colour, place) => drawPeg(colour, fit.peg, marks(place))));
  }
  // Held pegs already show in the row that they are held for.
  const awaited = task === "guess" && index === round.rows.length + 1;
  return abreast(
    draft.pegs.map((colour, place) =>
      drawFlat(
        awaited && draft.held[place] ? `(${colour})` : faint(fit.peg.height === 3 ? "○" : "·"),
        fit.peg,
      ),
    ),
  );
}

function dropped({ black, white }: Feedback, count: number): Feedback {
  return { black: Math.min(black, count), white: Math.max(0, Math.min(white, count - black)) };
}

function drawRow(viewModel: ViewModel, fit: Fit, index: number, reveal: Reveal): string[] {
  const { round, answering, snapshot, reasons } = viewModel;
  const cited = reasons?.steps[reasons.at]?.rows.includes(index);
  const active =
    index === activeRow(viewModel) && round.phase !== "over" && viewModel.drafting !== "code";
  const doubted =
    round.contradiction?.suspects.includes(index) ||
    round.corrections.some(({ row }) => row === index);
  const number = String(index + 1).padStart(2);
  const gutter = [
    active ? pointer("▸") : " ",
    active ? pointer(number) : index < round.rows.length ? number : faint(number),
    doubted ? alarm("!") : cited ? pointer("»") : " ",
  ].join("");
  const feedback = answering?.row === index ? answering.feedback : round.rows[index]?.feedback;
  const blank = answering?.row === index ? "?B?W" : "";
  const counted = feedback === undefined ? blank : formatFeedback(feedback);
  const landed = index === round.rows.length - 1 ? reveal.keyPegs : snapshot.view.rules.pegs;
  const keyPegs = fit.keyPegs
    ? `${drawKeyPegs(dropped(feedback ?? NO_KEY_PEGS, landed), snapshot.view.rules.pegs, true)} `
    : "";
  const count = answering?.row === index ? tone.chosen(counted) : brush([16])(counted);
  const tray = ` ${active && snapshot.sending ? brush([16])(sendingMark(fit)) : keyPegs + count}`;
  return drawHoles(viewModel, fit, index).map((line, at) => {
    const middle = at === middleOf(fit.peg);
    const holes = (active ? activeSurface : onBoard)(padEnd(middle ? gutter : "", GUTTER) + line);
    return holes + onTray(padEnd(middle ? tray : "", fit.trayWidth));
  });
}
