/** In pixels. Below the least a number cannot be read, so the melds scroll instead. */
const TILE = { least: 18, usual: 30, most: 46 };
/** In tile widths. The style sheet lays the melds out by the same. */
const [HEIGHT, GAP, ROW_GAP] = [1.25, 0.4, 0.26];
/** The line that names a meld's owner, in pixels, and the least tile that can spare room for it. */
const NAME = { height: 16, tile: 28 };

export interface Fit {
  /** A tile's width, in pixels. */
  readonly tile: number;
  readonly named: boolean;
}

/** The largest tiles at which melds of these lengths, laid out as words fill lines, fit in a box. */
export function fitMelds(lengths: readonly number[], width: number, height: number): Fit {
  const most = Math.min(TILE.most, Math.max(TILE.usual, Math.floor(width / 15)));
  for (let tile = most; tile > TILE.least; tile--) {
    const named = tile >= NAME.tile;
    const widths = lengths.map((length) => length * (tile + 1));
    const rows = rowsFor(widths, tile * GAP, width);
    const needed = rows * (tile * (HEIGHT + ROW_GAP) + (named ? NAME.height : 0)) - tile * ROW_GAP;
    if (needed <= height && Math.max(...widths) <= width) return { tile, named };
  }
  return { tile: TILE.least, named: false };
}

function rowsFor(widths: readonly number[], gap: number, room: number): number {
  let [rows, used] = [1, 0];
  for (const width of widths) {
    if (used > 0 && used + width > room) [rows, used] = [rows + 1, 0];
    used += width + gap;
  }
  return rows;
}
