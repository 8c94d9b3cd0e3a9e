import { codeCount } from "@pegbox/core/mastermind";
import { decimal, say } from "@pegbox/messages";
import { t as panels } from "@pegbox/messages/mastermind-panels";
import { t as screen } from "@pegbox/messages/mastermind-screen";
import { t } from "@pegbox/messages/mastermind-terminal";
import {
  commentsOn,
  type Reasons,
  type ReviewRow,
  signed,
  stepMessage,
  type ViewModel,
  verdictOf,
} from "@pegbox/play/games/mastermind";
import { padEnd, widthOf, wrap } from "../../../frame/screen/text.ts";
import { brush, tone } from "../../../frame/screen/theme.ts";
import { drawCode } from "./pegs.ts";
import { paintVerdict } from "./review.ts";

export type Section = readonly string[];

const VERDICT_WIDTH = 10;
const INDENT = "    ";
const bar = brush([172, "yellow"]);

export function heading(title: string, width: number): string {
  return `${tone.accent(title)} ${tone.quiet("─".repeat(Math.max(0, width - widthOf(title) - 1)))}`;
}

/** The codes left after each row. The bars are logarithmic, so their steps are what was learned. */
export function drawCodesLeft(
  { snapshot, round }: ViewModel,
  rows: readonly ReviewRow[],
  width: number,
  height: number,
): Section {
  const all = codeCount(snapshot.view.rules);
  const figure = (count: number | null): string =>
    count === null ? panels.manyCodes() : panels.codeCount({ count });
  const figureWidth = Math.max(figure(all).length, figure(null).length);
  const longest = width - figureWidth - VERDICT_WIDTH - 6;
  const line = (label: string, count: number | null, verdict: string): string => {
    const length = 1 + Math.round(((longest - 1) * Math.log(count ?? all)) / Math.log(all));
    const drawn = padEnd(bar("■".repeat(Math.max(1, length))), longest);
    return `${tone.quiet(label.padStart(2))}  ${tone.strong(figure(count).padStart(figureWidth))} ${drawn} ${verdict}`;
  };
  const lines = [
    line("", all, ""),
    ...rows.map((row, at) => line(String(at + 1), row.remaining, paintVerdict(verdictOf(row)))),
    // Or the last figure would pass for the codes left now.
    ...round.rows
      .slice(rows.length)
      .map((_, at) =>
        tone.quiet(`${rows.length + at + 1}`.padStart(2) + "…".padStart(figureWidth + 2)),
      ),
  ];
  return [heading(t.codesLeft(), width), ...lines.slice(-Math.max(1, height - 1))];
}

/** The coach's word on as many of the latest rows as fit. It names no better guess until the end. */
export function drawCoach(
  { round }: ViewModel,
  rows: readonly ReviewRow[],
  width: number,
  height: number,
): Section {
  if (round.rows.length === 0)
    return [heading(panels.coach(), width), ...wrap(tone.quiet(panels.coachWaits()), width)];
  let lines: string[] = [];
  for (const [at, row] of [...rows.entries()].reverse()) {
    const comment =
      round.phase === "over" ? commentsOn(row).map(say).join(" ") : commentInPlay(row);
    const luck = row.luck === null ? "" : tone.quiet(panels.luck({ luck: signed(row.luck) }));
    const graded = [
      ...(at > 0 && height > 3 * rows.length + 8 ? [""] : []),
      `${tone.quiet(String(at + 1).padStart(2))}  ${drawCode(row.guess)}  ${luck}`,
      ...wrap(comment, width - INDENT.length).map((text) => INDENT + text),
    ];
    if (graded.length + lines.length >= height) break;
    lines = [...graded, ...lines];
  }
  return lines.length === 0 ? [] : [heading(panels.coach(), width), ...lines];
}

function commentInPlay(row: ReviewRow): string {
  const { cost, ruledOutBy } = row;
  const worth =
    cost === null
      ? panels.ungraded()
      : cost < 0.005
        ? panels.gaveNothing()
        : panels.gaveAway({ cost: decimal(cost, 2) });
  return ruledOutBy === null ? worth : `${worth} ${panels.wasRuledOut({ row: ruledOutBy + 1 })}`;
}

/** Every step of a hint's reasons if they fit, and otherwise the one on show. */
export function drawReasons(reasons: Reasons, width: number, height: number): Section {
  const { steps, at } = reasons;
  const drawn = steps.map((_, index) =>
    wrap(say(stepMessage(reasons, index)), width - 2).map((line, row) =>
      index === at ? `${row === 0 ? tone.accent("»") : " "} ${tone.strong(line)}` : `  ${line}`,
    ),
  );
  const all = drawn.flatMap((step, index) => (index === 0 ? step : ["", ...step]));
  const lines = all.length < height ? all : (drawn[at] ?? []);
  const title = `${screen.reasonsTitle()} ${at + 1}/${steps.length}`;
  return [heading(title, width), ...lines].slice(0, height);
}
