import { type Cell, indexOf, sameCell } from "@pegbox/core/minesweeper";
import { list, type Word } from "@pegbox/messages";
import { t } from "@pegbox/messages/minesweeper-web";
import { describePlace } from "@pegbox/play/games/minesweeper";
import { type CSSProperties, memo, type ReactNode, type RefObject, useEffect, useId } from "react";
import styles from "./Board.module.css";
import { Tile, type TileProps } from "./Tile.tsx";
import { useViewport, type Viewed } from "./useViewport.ts";

const MemoTile = memo(Tile);

/** How a cell looks, and the same in words. */
export interface GridCell extends TileProps {
  readonly words: readonly (Word | false | undefined)[];
}

interface GridProps extends Viewed {
  readonly grid: RefObject<HTMLDivElement | null>;
  /** A cell's side in pixels. */
  readonly side: number;
  /** No cell is drawn. */
  readonly covered: boolean;
  readonly readOnly: boolean;
  /** A finger is about to mark a cell. */
  readonly marking: boolean;
  cellAt(cell: Cell): GridCell;
  onTabbedTo(): void;
  /** Is drawn over the cells, and scrolls with them. */
  readonly children?: ReactNode;
}

/** One tab stop, in which only the cells in view exist. */
export function Grid(props: GridProps): ReactNode {
  const { grid, size, side, cursor, steered, covered } = props;
  const id = useId();
  const { top, bottom, left, right } = useViewport(grid, props, side);

  // The keys work from anywhere on the page, and bring a screen reader to the cell that they reach.
  // biome-ignore lint/correctness/useExhaustiveDependencies: each step of the cursor does so
  useEffect(() => {
    const idle = document.activeElement === document.body;
    if (steered && idle) grid.current?.focus({ preventScroll: true });
  }, [grid, steered, cursor]);

  function tileAt(cell: Cell): ReactNode {
    const { words, ...tile } = props.cellAt(cell);
    return (
      <MemoTile
        key={cell[1]}
        id={`${id}-${indexOf(size, cell)}`}
        role="gridcell"
        aria-colindex={cell[1] + 1}
        aria-label={list([...words.flatMap((word) => word || []), describePlace(cell)], "comma")}
        cursor={steered && sameCell(cell, cursor)}
        {...tile}
      />
    );
  }

  const inSight = cursor[0] >= top && cursor[0] < bottom && cursor[1] >= left && cursor[1] < right;
  const style = { "--cell": `${side}px`, width: size.width * side, height: size.height * side };
  return (
    // biome-ignore-start lint/a11y/useSemanticElements: a table cannot leave out what is not in view
    // biome-ignore-start lint/a11y/useFocusableInteractive: the grid holds the focus for its cells
    <div
      ref={grid}
      className={styles.field}
      role="grid"
      tabIndex={0}
      aria-label={t.minefield()}
      aria-rowcount={size.height}
      aria-colcount={size.width}
      aria-readonly={props.readOnly}
      aria-activedescendant={inSight && !covered ? `${id}-${indexOf(size, cursor)}` : undefined}
      data-marking={props.marking}
      inert={covered}
      onKeyUp={({ key }) => key === "Tab" && props.onTabbedTo()}
    >
      <div className={styles.ground} role="rowgroup" style={style as CSSProperties}>
        {between(top, covered ? top : bottom).map((row) => (
          <div
            key={row}
            role="row"
            aria-rowindex={row + 1}
            style={{ top: row * side, left: left * side }}
          >
            {between(left, right).map((column) => tileAt([row, column]))}
          </div>
        ))}
        {props.children}
      </div>
    </div>
    // biome-ignore-end lint/a11y/useFocusableInteractive: see above
    // biome-ignore-end lint/a11y/useSemanticElements: see above
  );
}

function between(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, at) => from + at);
}
