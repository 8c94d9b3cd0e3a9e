import {
  type Cell,
  FLAG,
  HIDDEN,
  indexOf,
  isHidden,
  QUESTION,
  sameCell,
} from "@pegbox/core/minesweeper";
import { t } from "@pegbox/messages/minesweeper-web";
import {
  chanceAt,
  describeRisk,
  describeSymbol,
  figureAt,
  type MinesweeperScreen,
  sunkBy,
  symbolAt,
  type ViewModel,
} from "@pegbox/play/games/minesweeper";
import type { ReactNode, RefObject } from "react";
import { Grid, type GridCell } from "./Grid.tsx";
import { useGestures } from "./useGestures.ts";
import { useRipple } from "./useRipple.ts";

/** What a cell shows under a finger that will mark it on letting go. */
const PREVIEWS: Readonly<Record<string, string>> = {
  [HIDDEN]: FLAG,
  [FLAG]: HIDDEN,
  [QUESTION]: HIDDEN,
};

interface FieldProps {
  readonly screen: MinesweeperScreen;
  readonly viewModel: ViewModel;
  readonly grid: RefObject<HTMLDivElement | null>;
  /** A cell's side in pixels. */
  readonly side: number;
  readonly flagMode: boolean;
  readonly children: ReactNode;
}

/** A match's cells, and the gestures that play them. */
export function Field({
  screen,
  viewModel,
  grid,
  side,
  flagMode,
  children,
}: FieldProps): ReactNode {
  const { snapshot, rows, cursor, steered, paused, playing, odds } = viewModel;
  const { rules, start } = snapshot.view;
  const ripple = useRipple(viewModel);
  const press = useGestures(grid, (gesture, cell) =>
    screen.act(gesture !== "tap" ? gesture : flagMode ? "mark-or-chord" : "open", cell),
  );
  const marking = playing && press?.gesture === "mark" ? press.cell : null;
  const held =
    press &&
    playing &&
    !marking &&
    sunkBy(snapshot.view, press.gesture === "tap" ? "open" : "chord", press.cell);
  const sunk = new Set([...(held || []), ...viewModel.pending].map((cell) => indexOf(rules, cell)));

  function cellAt(cell: Cell): GridCell {
    const index = indexOf(rules, cell);
    const symbol = symbolAt(rows, cell);
    const chance = chanceAt(viewModel, cell);
    const light = viewModel.lights.get(index);
    const starts = symbol === HIDDEN && start !== null && sameCell(cell, start);
    const words = [
      describeSymbol(symbol),
      starts && t.start(),
      light && t.light({ light }),
      chance !== undefined && describeRisk(chance, odds?.chances?.exact === true),
    ];
    return {
      words,
      symbol: marking && sameCell(cell, marking) ? (PREVIEWS[symbol] ?? symbol) : symbol,
      chance: figureAt(viewModel, cell),
      light,
      start: starts,
      sunk: sunk.has(index) && isHidden(symbol),
      delay: ripple(cell, symbol),
    };
  }

  return (
    <Grid
      grid={grid}
      size={rules}
      side={side}
      boardId={snapshot.id}
      cursor={cursor}
      steered={steered}
      covered={paused}
      readOnly={!playing}
      marking={marking !== null}
      cellAt={cellAt}
      onTabbedTo={() => screen.steer(0, 0)}
    >
      {children}
    </Grid>
  );
}
