// A meld on the table, drawn as large as there is room for.
import { colourOf, numberOf, type Tile } from "@pegbox/core/okey";
import { isShortSet } from "@pegbox/core/okey101";
import type { FeltMeld } from "@pegbox/play/games/okey101/screen";
import type { Canvas, Style } from "../../okey/screen/canvas.ts";
import {
  chipStyle,
  drawTile,
  PAPERS,
  RICH,
  TILE_SIZES,
  type TileSize,
} from "../../okey/screen/tiles.ts";

/** Above a tile that would do this, and beside the meld where it would. */
export const SIGNS = { add: "+", swap: "↔" } as const;

export interface MeldShape {
  readonly height: number;
  width(meld: FeltMeld, okey: Tile): number;
  draw(canvas: Canvas, x: number, y: number, meld: FeltMeld, okey: Tile): void;
}

/** Tiles in outline share their edges. */
function tilesOf(size: TileSize, pitch: number): MeldShape {
  return {
    height: size.height,
    width: ({ tiles }) => (tiles.length - 1) * pitch + size.width,
    draw(canvas, x, y, meld, okey) {
      for (const [at, tile] of meld.tiles.entries()) {
        const wild = tile === okey;
        const state = meld.drafted[at] ? "held" : undefined;
        const shown = wild ? (meld.faces[at] ?? tile) : tile;
        const mark = wild && isShortSet(meld) ? " *" : undefined;
        drawTile(canvas, x + at * pitch, y, shown, { size, okey: wild, state, mark });
      }
    },
  };
}

/** One line of codes. If `brief`, what they all share is written once. */
function codesOf(brief: boolean): MeldShape {
  const partsOf = (meld: FeltMeld, okey: Tile): [text: string, style: Style][] => {
    const parts = meld.tiles.flatMap((tile, at): [string, Style][] => {
      const wild = tile === okey;
      const face = wild ? (meld.faces[at] ?? tile) : tile;
      const drafted = meld.drafted[at] === true;
      const paper = drafted ? PAPERS.held : wild ? PAPERS.okey : undefined;
      const style = { ...chipStyle(face), ...(paper && RICH && { paper }), underline: drafted };
      const unknown = wild && isShortSet(meld);
      const code = unknown ? `${numberOf(face)}` : brief && at > 0 ? briefly(face, meld) : face;
      const gap: [string, Style][] = at > 0 ? [[" ", { paper: PAPERS.plain }]] : [];
      return [...gap, [wild ? `${code}*` : code, style]];
    });
    // Without paper under it, a meld needs something else to hold it together.
    return RICH ? parts : [["[", {}], ...parts, ["]", {}]];
  };
  return {
    height: 1,
    width: (meld, okey) => partsOf(meld, okey).reduce((sum, [text]) => sum + text.length, 0),
    draw(canvas, x, y, meld, okey) {
      let at = x;
      for (const [text, style] of partsOf(meld, okey)) {
        canvas.write(at, y, text, style);
        at += text.length;
      }
    },
  };
}

function briefly(tile: Tile, { kind }: FeltMeld): string {
  return String((kind === "run" ? numberOf(tile) : colourOf(tile)) ?? tile);
}

const { small } = TILE_SIZES;

/** Largest first. */
export const SHAPES: readonly MeldShape[] = [
  tilesOf(small, small.width + (RICH ? 1 : 0)),
  ...(RICH ? [tilesOf({ width: 3, height: 3 }, 4)] : []),
  tilesOf(RICH ? { width: 2, height: 3 } : small, 3),
  codesOf(false),
  codesOf(true),
];
