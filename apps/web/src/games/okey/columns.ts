import { COLUMNS, slotsFor } from "@pegbox/play/games/okey";
import type { CSSProperties } from "react";

/** Where a full row would make the tiles too small to tap. The style sheet asks the same. */
const NARROW = "(width < 34rem)";
/** Where there is also room for a third row, and so for larger tiles. */
const UPRIGHT = `${NARROW} and (height >= 40rem)`;

export function columnsNow(): number {
  if (matchMedia(UPRIGHT).matches) return COLUMNS.narrow;
  return matchMedia(NARROW).matches ? COLUMNS.short : COLUMNS.full;
}

/** Tells `fit` whenever the rows' length should change. Returns a way to stop. */
export function watchColumns(fit: (columns: number) => void): () => void {
  const stop = new AbortController();
  for (const query of [NARROW, UPRIGHT]) {
    matchMedia(query).addEventListener("change", () => fit(columnsNow()), { signal: stop.signal });
  }
  return () => stop.abort();
}

/** What the style sheets size the tiles by. */
export function rackShape(): CSSProperties {
  const columns = columnsNow();
  return { "--columns": columns, "--rows": slotsFor(columns) / columns } as CSSProperties;
}
