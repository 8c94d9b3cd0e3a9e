import { listed, unwrap } from "@pegbox/core";
import {
  type Cell,
  formatCell,
  indexOf,
  isHidden,
  neighboursOf,
  type View,
} from "@pegbox/core/minesweeper";
import { HOW_TO_PLAY, nameOf, percentOf, placeOf, symbolAt } from "@pegbox/play/minesweeper";
import { thinker } from "../match.ts";
import { boardLines } from "./board.ts";

export async function hintLines(view: View): Promise<string[]> {
  const { reason, targets, guess } = unwrap(await thinker.run("hint", view));
  const cells = listed(targets.slice(0, 8).map(formatCell));
  return [reason, `${guess === null ? "Safe" : "Best guess"}: ${cells}`];
}

export async function oddsLines(view: View, around: Cell): Promise<string[]> {
  const { cells, exact } = await thinker.run("odds", view);
  const textOf = (cell: Cell): string | undefined => {
    if (!isHidden(symbolAt(view.rows, cell))) return undefined;
    const percent = percentOf(cells[indexOf(view.rules, cell)] ?? 0);
    return percent === 100 ? "100" : `${percent}%`;
  };
  return [
    ...boardLines(view.rows, around, textOf),
    exact
      ? "Each hidden cell shows its chance of a mine."
      : "This position is too large for exact odds, so the percentages are estimates.",
  ];
}

/** A cell and its neighbours in words, for those who cannot see the board. */
export function lookLines({ rows, rules }: View, cell: Cell): string[] {
  const around = neighboursOf(rules, cell).map(
    (near) => `${formatCell(near)}: ${nameOf(symbolAt(rows, near))}`,
  );
  return [`At ${placeOf(cell)}: ${nameOf(symbolAt(rows, cell))}. Around it, ${around.join("; ")}.`];
}

export function howToPlay(): string[] {
  return HOW_TO_PLAY.flatMap(({ title, paragraphs, example }) => [
    "",
    `${title}.`,
    ...paragraphs,
    ...(example === undefined ? [] : [...boardLines(example.rows, [0, 0]), example.caption]),
  ]);
}
