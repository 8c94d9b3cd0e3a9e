import { listed } from "@pegbox/core";
import { type Cell, formatCell, neighboursOf, type View } from "@pegbox/core/minesweeper";
import { say } from "@pegbox/messages";
import { until } from "@pegbox/play";
import {
  chanceAt,
  describeSymbol,
  HOW_TO_PLAY,
  type MinesweeperScreen,
  percentOf,
  placeOf,
  remarkOf,
  symbolAt,
} from "@pegbox/play/games/minesweeper";
import { boardLines } from "./board.ts";

export async function hintLines(screen: MinesweeperScreen): Promise<string[]> {
  screen.hint();
  await until(screen, ({ hint }) => hint?.state !== "thinking");
  const { hint } = screen.snapshot();
  if (hint?.state !== "done") return [remarkOf(screen.snapshot())?.text ?? ""];
  const { reason, targets, guess } = hint.value;
  const cells = listed(targets.slice(0, 8).map(formatCell));
  return [reason, `${guess === null ? "Safe" : "Best guess"}: ${cells}`];
}

export async function oddsLines(screen: MinesweeperScreen, around: Cell): Promise<string[]> {
  if (screen.snapshot().odds === null) screen.toggleOdds();
  await until(screen, ({ odds }) => odds?.current !== false);
  const viewModel = screen.snapshot();
  if (!viewModel.odds?.chances) return [remarkOf(viewModel)?.text ?? ""];
  screen.toggleOdds();
  const textOf = (cell: Cell): string | undefined => {
    const chance = chanceAt(viewModel, cell);
    if (chance === undefined) return undefined;
    return chance === 1 ? "100" : `${percentOf(chance)}%`;
  };
  return [
    ...boardLines(viewModel.rows, around, textOf),
    viewModel.odds.chances.exact
      ? "Each hidden cell shows its chance of a mine."
      : "This position is too large for exact odds, so the percentages are estimates.",
  ];
}

/** A cell and its neighbours in words, for those who cannot see the board. */
export function lookLines({ rows, rules }: View, cell: Cell): string[] {
  const around = neighboursOf(rules, cell).map(
    (near) => `${formatCell(near)}: ${say(describeSymbol(symbolAt(rows, near)))}`,
  );
  return [
    `At ${placeOf(cell)}: ${say(describeSymbol(symbolAt(rows, cell)))}. Around it, ${around.join("; ")}.`,
  ];
}

export function howToPlay(): string[] {
  return HOW_TO_PLAY.flatMap(({ title, paragraphs, example }) => [
    "",
    `${title}.`,
    ...paragraphs,
    ...(example === undefined ? [] : [...boardLines(example.rows, [0, 0]), example.caption]),
  ]);
}
