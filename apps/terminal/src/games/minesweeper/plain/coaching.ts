import {
  type Cell,
  formatCell,
  neighboursOf,
  type Rows,
  type View,
} from "@pegbox/core/minesweeper";
import { percent, say, type Word } from "@pegbox/messages";
import { t } from "@pegbox/messages/minesweeper-lines";
import { until } from "@pegbox/play";
import {
  chanceAt,
  describePlace,
  describeSymbol,
  HOW_TO_PLAY,
  type MinesweeperScreen,
  percentOf,
  remarkOf,
  symbolAt,
} from "@pegbox/play/games/minesweeper";
import { boardLines } from "./board.ts";
import { speakLine, speakOdds } from "./spoken.ts";

export async function hintLines(screen: MinesweeperScreen): Promise<string[]> {
  screen.hint();
  await until(screen, ({ hint }) => hint?.state !== "thinking");
  const { hint } = screen.snapshot();
  if (hint?.state !== "done") return [say(remarkOf(screen.snapshot())?.message ?? "")];
  const { message, targets, guess } = hint.value;
  return [
    say(message),
    t.hint({ safe: guess === null, cells: targets.slice(0, 8).map(formatCell) }),
  ];
}

export async function oddsLines(
  screen: MinesweeperScreen,
  around: Cell,
  byEar: boolean,
): Promise<string[]> {
  if (screen.snapshot().odds === null) screen.toggleOdds();
  await until(screen, ({ odds }) => odds?.current !== false);
  const viewModel = screen.snapshot();
  if (!viewModel.odds?.chances) return [say(remarkOf(viewModel)?.message ?? "")];
  screen.toggleOdds();
  if (byEar)
    return speakOdds(
      viewModel.rows,
      (cell) => chanceAt(viewModel, cell),
      viewModel.odds.chances.exact,
    );
  const textOf = (cell: Cell): string | undefined => {
    const chance = chanceAt(viewModel, cell);
    if (chance === undefined) return undefined;
    return chance === 1 ? "100" : percent(percentOf(chance) / 100);
  };
  return [
    ...boardLines(viewModel.rows, around, textOf),
    t.oddsLegend({ exact: viewModel.odds.chances.exact }),
  ];
}

/** A cell and its neighbours in words, for those who cannot see the board. */
export function lookLines({ rows, rules }: View, cell: Cell): string[] {
  const shown = (at: Cell): Word => describeSymbol(symbolAt(rows, at));
  const around = neighboursOf(rules, cell)
    .map((near) => t.neighbour({ cell: formatCell(near), symbol: shown(near) }))
    .join("; ");
  return [t.look({ place: describePlace(cell), symbol: shown(cell), around })];
}

export function howToPlay(byEar = false): string[] {
  const draw = (rows: Rows): string[] =>
    byEar ? rows.map((_, row) => speakLine(rows, "row", row)) : boardLines(rows, [0, 0]);
  return HOW_TO_PLAY.flatMap(({ title, paragraphs, example }) => [
    "",
    t.heading({ title }),
    ...paragraphs,
    ...(example === undefined ? [] : [...draw(example.rows), example.caption]),
  ]);
}
