import { COLUMNS, slotsFor } from "@pegbox/play/games/okey";
import type { CSSProperties } from "react";

/** The length of a rack's rows in the first kind of window that applies. In any other it is full. */
export type RackShapes = readonly (readonly [query: string, columns: number])[];

/** Where a full row would make the tiles too small to tap. The style sheets ask the same. */
export const NARROW = "(width < 34rem)";

export const OKEY_SHAPES: RackShapes = [
  // There is also room for a third row, and so for larger tiles.
  [`${NARROW} and (height >= 35rem)`, COLUMNS.narrow],
  [NARROW, COLUMNS.short],
];

export function columnsNow(shapes: RackShapes): number {
  return shapes.find(([query]) => matchMedia(query).matches)?.[1] ?? COLUMNS.full;
}

/** Tells `fit` whenever the rows' length should change. Returns a way to stop. */
export function watchColumns(shapes: RackShapes, fit: (columns: number) => void): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  for (const [query] of shapes) {
    matchMedia(query).addEventListener("change", () => fit(columnsNow(shapes)), { signal });
  }
  return () => stop.abort();
}

/** What the style sheets size the tiles by. */
export function rackShape(shapes: RackShapes): CSSProperties {
  const columns = columnsNow(shapes);
  return { "--columns": columns, "--rows": slotsFor(columns) / columns } as CSSProperties;
}
