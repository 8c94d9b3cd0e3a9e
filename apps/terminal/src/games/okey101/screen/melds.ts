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

const SHADE = [188] as const;

export interface MeldShape {
  readonly height: number;
  /** Between melds: room for a sign, and more than there is between tiles. */
  readonly gap: number;
  width(meld: FeltMeld, okey: Tile): number;
  draw(canvas: Canvas, x: number, y: number, meld: FeltMeld, okey: Tile): void;
}

/** Tiles in outline share their edges. */
function tilesOf(size: TileSize, pitch: number): MeldShape {
  return {
    height: size.height,
    gap: 3,
    width: ({ tiles }) => (tiles.length - 1) * pitch + size.width,
    draw(canvas, x, y, meld, okey) {
      for (const [at, tile] of meld.tiles.entries()) {
        const wild = tile === okey;
        const state = meld.drafted[at] ? "held" : undefined;
        const shown = faceAt(meld, at, okey);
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
      const face = faceAt(meld, at, okey);
      const drafted = meld.drafted[at] === true;
      const paper = drafted ? PAPERS.held : wild ? PAPERS.okey : undefined;
      const tinted = RICH && paper && (wild || colourOf(face) !== "Y");
      const style = { ...chipStyle(face), ...(tinted && { paper }), underline: drafted };
      const unknown = wild && isShortSet(meld);
      const code = unknown ? `${numberOf(face)}` : brief && at > 0 ? briefly(face, meld) : face;
      const between = drafted && meld.drafted[at - 1] ? PAPERS.held : PAPERS.plain;
      const gap: [string, Style][] = at > 0 ? [[" ", { paper: between }]] : [];
      return [...gap, [wild ? `${code}*` : code, style]];
    });
    // Without paper under it, a meld needs something else to hold it together.
    return RICH ? parts : [["[", {}], ...parts, ["]", {}]];
  };
  return {
    height: 1,
    gap: RICH ? 2 : 1,
    width: (meld, okey) => partsOf(meld, okey).reduce((sum, [text]) => sum + text.length, 0),
    draw(canvas, x, y, meld, okey) {
      let at = x;
      for (const [text, style] of partsOf(meld, okey)) {
        // Lines of codes touch, so every other is shaded.
        const shaded = y % 2 === 0 && style.paper === PAPERS.plain;
        canvas.write(at, y, text, shaded ? { ...style, paper: SHADE } : style);
        at += text.length;
      }
    },
  };
}

/** An okey shows as the tile that it stands for: in black, where that has no one colour. */
function faceAt(meld: FeltMeld, at: number, okey: Tile): Tile {
  const [tile = okey, face = okey] = [meld.tiles[at], meld.faces[at]];
  if (tile !== okey) return tile;
  return isShortSet(meld) ? `K${numberOf(face)}` : face;
}

function briefly(tile: Tile, { kind }: FeltMeld): string {
  if (kind === "pair") return tile;
  return String((kind === "run" ? numberOf(tile) : colourOf(tile)) ?? tile);
}

const { small } = TILE_SIZES;

export const SMALLEST: MeldShape = codesOf(true);

/** Largest first. */
export const SHAPES: readonly MeldShape[] = [
  tilesOf(small, small.width + (RICH ? 1 : 0)),
  ...(RICH ? [tilesOf({ width: 3, height: 3 }, 4)] : []),
  tilesOf(RICH ? { width: 2, height: 3 } : small, 3),
  codesOf(false),
  SMALLEST,
];
