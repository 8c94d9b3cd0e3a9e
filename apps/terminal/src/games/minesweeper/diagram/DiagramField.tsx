import { type Cell, indexOf, sameCell, sizeOf } from "@pegbox/core/minesweeper";
import { symbolAt } from "@pegbox/play/games/minesweeper";
import { type Diagram, figureOn } from "@pegbox/play/games/minesweeper/diagram";
import type { ReactElement } from "react";
import { Clickable } from "../../../frame/screen/Clickable.tsx";
import type { Click } from "../../../frame/screen/input.ts";
import { RawLines } from "../../../frame/screen/RawLines.tsx";
import type { Size } from "../../../frame/screen/terminal.ts";
import { cellUnder, drawFrame, type Framed } from "../screen/frame.ts";
import { drawTile, type Tile } from "../screen/tiles.ts";
import { useCorner } from "../screen/useCorner.ts";
import { fitBoard } from "../screen/viewport.ts";

export interface DiagramFieldProps {
  readonly diagram: Diagram;
  readonly frame: Omit<Framed, "size" | "cursor" | "linesOf">;
  readonly room: Size;
  /** The cell is null on the frame. */
  onClick(cell: Cell | null, button: Click["button"]): void;
}

/** A position outside a match, or as much of it as there is room for. */
export function DiagramField({ diagram, frame, room, onClick }: DiagramFieldProps): ReactElement {
  const size = sizeOf(diagram.rows);
  const fit = fitBoard(size, room);
  const corner = useCorner(size, diagram, fit);

  function linesOf(row: number): string[] {
    const tiles = Array.from({ length: fit.columns }, (_, at) =>
      drawTile(tileAt(diagram, [row, corner[1] + at]), fit.tile),
    );
    return Array.from({ length: fit.tile.height }, (_, line) =>
      tiles.map((tile) => tile[line]).join(""),
    );
  }

  return (
    <Clickable onClick={(click) => onClick(cellUnder(fit, corner, click), click.button)}>
      <RawLines
        lines={drawFrame({ ...frame, size, cursor: diagram.cursor, linesOf }, fit, corner)}
      />
    </Clickable>
  );
}

function tileAt(diagram: Diagram, cell: Cell): Tile {
  const cursor = sameCell(cell, diagram.cursor);
  const chance = figureOn(diagram, cell);
  // Where a figure fills the cell, only its colour can show the cursor.
  const isLit = !cursor || chance === undefined;
  return {
    symbol: symbolAt(diagram.rows, cell),
    dark: (cell[0] + cell[1]) % 2 === 1,
    cursor,
    light: isLit ? diagram.lights.get(indexOf(sizeOf(diagram.rows), cell)) : undefined,
    chance,
  };
}
