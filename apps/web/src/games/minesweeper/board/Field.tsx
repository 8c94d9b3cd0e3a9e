import {
  type Cell,
  FLAG,
  HIDDEN,
  indexOf,
  isHidden,
  QUESTION,
  sameCell,
} from "@pegbox/core/minesweeper";
import { list } from "@pegbox/messages";
import { t } from "@pegbox/messages/minesweeper-web";
import {
  chanceAt,
  describePlace,
  describeRisk,
  describeSymbol,
  figureAt,
  type MinesweeperScreen,
  sunkBy,
  symbolAt,
  type ViewModel,
} from "@pegbox/play/games/minesweeper";
import { type CSSProperties, memo, type ReactNode, type RefObject, useEffect, useId } from "react";
import styles from "./Board.module.css";
import { Tile } from "./Tile.tsx";
import { useGestures } from "./useGestures.ts";
import { useRipple } from "./useRipple.ts";
import { useViewport } from "./useViewport.ts";

const MemoTile = memo(Tile);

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

/** The grid: one tab stop, in which only the cells in view exist. */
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
  const id = useId();
  const { top, bottom, left, right } = useViewport(grid, viewModel, side);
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

  // The keys work from anywhere on the page, and bring a screen reader to the cell that they reach.
  // biome-ignore lint/correctness/useExhaustiveDependencies: each step of the cursor does so
  useEffect(() => {
    const idle = document.activeElement === document.body;
    if (steered && idle) grid.current?.focus({ preventScroll: true });
  }, [grid, steered, cursor]);

  function tileAt(cell: Cell): ReactNode {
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
      describePlace(cell),
    ];
    return (
      <MemoTile
        key={cell[1]}
        id={`${id}-${index}`}
        role="gridcell"
        aria-colindex={cell[1] + 1}
        aria-label={list(
          words.flatMap((word) => word || []),
          "comma",
        )}
        symbol={marking && sameCell(cell, marking) ? (PREVIEWS[symbol] ?? symbol) : symbol}
        chance={figureAt(viewModel, cell)}
        light={light}
        start={starts}
        sunk={sunk.has(index) && isHidden(symbol)}
        cursor={steered && sameCell(cell, cursor)}
        delay={ripple(cell, symbol)}
      />
    );
  }

  const inSight = cursor[0] >= top && cursor[0] < bottom && cursor[1] >= left && cursor[1] < right;
  const size = { "--cell": `${side}px`, width: rules.width * side, height: rules.height * side };
  return (
    // biome-ignore-start lint/a11y/useSemanticElements: a table cannot leave out what is not in view
    // biome-ignore-start lint/a11y/useFocusableInteractive: the grid holds the focus for its cells
    <div
      ref={grid}
      className={styles.field}
      role="grid"
      tabIndex={0}
      aria-label={t.minefield()}
      aria-rowcount={rules.height}
      aria-colcount={rules.width}
      aria-readonly={!playing}
      aria-activedescendant={inSight && !paused ? `${id}-${indexOf(rules, cursor)}` : undefined}
      data-marking={marking !== null}
      inert={paused}
      onKeyUp={({ key }) => key === "Tab" && screen.steer(0, 0)}
    >
      <div className={styles.ground} role="rowgroup" style={size as CSSProperties}>
        {between(top, paused ? top : bottom).map((row) => (
          <div
            key={row}
            role="row"
            aria-rowindex={row + 1}
            style={{ top: row * side, left: left * side }}
          >
            {between(left, right).map((column) => tileAt([row, column]))}
          </div>
        ))}
        {children}
      </div>
    </div>
    // biome-ignore-end lint/a11y/useFocusableInteractive: see above
    // biome-ignore-end lint/a11y/useSemanticElements: see above
  );
}

function between(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, at) => from + at);
}
