import type { Size } from "../../../frame/screen/terminal.ts";

/** The header, the notes, the key line and a blank line above and below the list. */
const ROWS_AROUND = 6;
const MARGINS = 2;
export const WIDEST_LIST = 98;
export const GAP = 1;
/** Every game's board fits this, with its border. */
const SMALLEST_PREVIEW: Size = { columns: 80, rows: 22 };
const FEWEST_LISTED = 8;

export interface HistoryLayout {
  readonly list: Size;
  readonly preview: Size | null;
  /** Whether the preview is beside the list, and not below it. */
  readonly beside: boolean;
}

export function layOutHistory(window: Size): HistoryLayout {
  const [columns, rows] = [window.columns - MARGINS, window.rows - ROWS_AROUND];
  const list = { columns: Math.min(columns, WIDEST_LIST), rows };
  const aside = columns - list.columns - GAP;
  if (aside >= SMALLEST_PREVIEW.columns && rows >= SMALLEST_PREVIEW.rows) {
    return { list, preview: { columns: aside, rows }, beside: true };
  }
  const below = Math.max(SMALLEST_PREVIEW.rows, Math.floor((2 * rows) / 3));
  if (columns < SMALLEST_PREVIEW.columns || rows - below < FEWEST_LISTED) {
    return { list, preview: null, beside: false };
  }
  return {
    list: { ...list, rows: rows - below },
    preview: { ...list, rows: below },
    beside: false,
  };
}
