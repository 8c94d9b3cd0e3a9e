import { FLAG } from "@pegbox/core/minesweeper";
import { decimal, number, percent, say } from "@pegbox/messages";
import { t } from "@pegbox/messages/minesweeper-terminal";
import { figuresOf, percentOf, type ViewModel } from "@pegbox/play/games/minesweeper";
import type { BestTimes } from "@pegbox/play/games/minesweeper/history";
import { padEnd, spaces, widthOf } from "../../../frame/screen/text.ts";
import { brush, COLOURS, tone } from "../../../frame/screen/theme.ts";
import { shadeOf } from "./heat.ts";
import { MARKS } from "./tiles.ts";

export const FIGURES_WIDTH = 20;
const LEGEND = [0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.7];

/** The panel beside the board. It changes with moves alone, so that an idle screen draws only its clock. */
export function drawFigures(
  { snapshot: { view }, odds }: ViewModel,
  best: BestTimes | null,
): string[] {
  const { revealed, safeCells, minesLeft, rules, clicks, clock } = view;
  const filled = Math.floor((revealed * FIGURES_WIDTH) / safeCells);
  const ended = figuresOf(view).map(({ label, value }) => pair(label, value));
  const going = [
    pair(t.clicks(), number(clicks)),
    pair(t.cellsPerSecond(), clock < 1000 ? "–" : decimal((revealed * 1000) / clock, 1)),
  ];
  const times = (best?.times ?? []).map(({ time, own }, place) =>
    own
      ? tone.chosen(padEnd(`${place + 1}`, FIGURES_WIDTH - say(time).length) + say(time))
      : pair(`${place + 1}`, say(time)),
  );
  return [
    ...section(t.board(), [
      pair(t.cleared(), percent(percentOf(revealed / safeCells) / 100)),
      tone.good("━".repeat(filled)) + tone.quiet("┄".repeat(FIGURES_WIDTH - filled)),
      pair(t.safeLeft(), number(safeCells - revealed)),
      pair(
        t.flags({ mark: MARKS[FLAG] }),
        `${number(rules.mines - minesLeft)}/${number(rules.mines)}`,
      ),
    ]),
    ...section(t.pace(), ended.length > 0 ? ended : going),
    ...section(t.bestTimes(), times),
    ...section(
      t.legend(),
      odds === null || COLOURS === "none" ? [] : [LEGEND.map(swatch).join(" ")],
    ),
  ].slice(0, -1);
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0
    ? []
    : [tone.accent(title.slice(0, FIGURES_WIDTH).padEnd(FIGURES_WIDTH)), ...lines, ""];
}

function pair(label: string, value: string): string {
  const short = label.slice(0, FIGURES_WIDTH - 1 - value.length);
  return tone.quiet(short) + spaces(FIGURES_WIDTH - widthOf(short + value)) + tone.strong(value);
}

function swatch(chance: number): string {
  const paint = COLOURS === "rich" ? brush([16], shadeOf(chance)) : brush(shadeOf(chance));
  return paint(`${percentOf(chance)}`.padStart(2, "0"));
}
