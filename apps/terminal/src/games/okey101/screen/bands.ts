// The felt is a band for each player. This shares its rows among them, and places their melds.
import type { Tile } from "@pegbox/core/okey";
import type { FeltMeld } from "@pegbox/play/games/okey101/screen";
import { type MeldShape, SHAPES, SMALLEST } from "./melds.ts";

/** A name and a tally. */
const LEAST_ROWS = 2;

interface Placed {
  readonly meld: FeltMeld;
  /** From the band's corner. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

interface Band {
  readonly rows: number;
  readonly melds: readonly Placed[];
}

interface Bands {
  readonly shape: MeldShape;
  readonly bands: readonly Band[];
  /** The first band has all the melds, and they run on over the others. */
  readonly pooled: boolean;
}

/** In the largest shape that lets every meld show. `owned` has each band's melds. */
export function layBands(
  owned: readonly (readonly FeltMeld[])[],
  okey: Tile,
  { width, height }: { width: number; height: number },
): Bands {
  const tries = [LEAST_ROWS, 1].flatMap((least) =>
    SHAPES.map((shape) => ({
      shape,
      pooled: false,
      bands: owned.map((melds) => flow(melds, okey, shape, width, Math.max(least, shape.height))),
    })),
  );
  const fits = ({ bands }: Bands): boolean =>
    rowsOf(bands) <= height &&
    bands.every(({ melds }) => melds.every((placed) => placed.x + placed.width <= width));
  const found = tries.find(fits);
  if (found) return { ...found, bands: stretch(found.bands, height) };
  // Whose a meld is changes nothing, so that is given up before any meld is.
  const { melds } = flow(owned.flat(), okey, SMALLEST, width, 1);
  const bands = owned.map((_, at) => ({ rows: 1, melds: at === 0 ? melds : [] }));
  return { shape: SMALLEST, pooled: true, bands: stretch(bands, height) };
}

/** As words fill lines, except that a meld goes back to any line that has room for it. */
function flow(
  melds: readonly FeltMeld[],
  okey: Tile,
  shape: MeldShape,
  room: number,
  least: number,
): Band {
  const ends: number[] = [];
  const placed = melds.map((meld) => {
    const width = shape.width(meld, okey);
    const found = ends.findIndex((end) => end + width <= room);
    const line = found < 0 ? ends.length : found;
    const x = ends[line] ?? 0;
    ends[line] = x + width + shape.gap;
    return { meld, x, y: line * shape.height, width };
  });
  return { rows: Math.max(least, ends.length * shape.height), melds: placed };
}

/** Spare rows go to the lowest bands first, so that they are as even as they can be. */
function stretch(bands: readonly Band[], height: number): readonly Band[] {
  if (rowsOf(bands) >= height) return bands;
  const lowest = bands.reduce((low, band) => (band.rows <= low.rows ? band : low));
  return stretch(
    bands.map((band) => (band === lowest ? { ...band, rows: band.rows + 1 } : band)),
    height,
  );
}

function rowsOf(bands: readonly Band[]): number {
  return bands.reduce((sum, { rows }) => sum + rows, 0);
}
