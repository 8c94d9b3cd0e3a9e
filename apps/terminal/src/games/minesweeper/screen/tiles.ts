import {
  EXPLODED,
  FLAG,
  HIDDEN,
  isHidden,
  MINE,
  QUESTION,
  WRONG_FLAG,
} from "@pegbox/core/minesweeper";
import { type Light, percentOf } from "@pegbox/play/games/minesweeper";
import chalk, { type ChalkInstance } from "chalk";
import { hasSymbols } from "../../../frame/screen/capabilities.ts";
import { spaces } from "../../../frame/screen/text.ts";
import { brush, COLOURS, isHighContrast, type Tint } from "../../../frame/screen/theme.ts";
import { shadeOf } from "./heat.ts";

export interface TileSize {
  readonly width: number;
  readonly height: number;
}

/** All that one cell shows. */
export interface Tile {
  readonly symbol: string;
  /** The darker squares of the chequer, which tell neighbours apart. */
  readonly dark: boolean;
  readonly cursor?: boolean;
  readonly start?: boolean;
  /** Gold, for a win. */
  readonly gilded?: boolean;
  /** A replay's cursor has just crossed it. */
  readonly trail?: boolean;
  readonly light?: Light | undefined;
  readonly chance?: number | undefined;
}

// With 256 colours every cell brings its own background, so the terminal's theme does not matter.
// With fewer, the glyphs alone tell the cells apart.
const RICH = COLOURS === "rich";

const SYMBOLS = hasSymbols(process.env);

export const MARKS = SYMBOLS
  ? { [FLAG]: "⚑", [MINE]: "✹", [WRONG_FLAG]: "✗", [EXPLODED]: RICH ? "✹" : "@" }
  : { [FLAG]: FLAG, [MINE]: MINE, [WRONG_FLAG]: "X", [EXPLODED]: RICH ? MINE : "@" };

const GLYPHS: Readonly<Record<string, string>> = { ...MARKS, [HIDDEN]: RICH ? "·" : "■", 0: " " };

const INKS: Readonly<Record<string, Tint>> = {
  1: [20, "blueBright"],
  2: [22, "green"],
  3: [160, "red"],
  4: [54, "magenta"],
  5: [88, "yellow"],
  6: [23, "cyan"],
  7: [16],
  8: [239],
  [HIDDEN]: [72],
  [QUESTION]: [231, "yellow"],
  [FLAG]: [231, "red"],
  [MINE]: [231],
  [EXPLODED]: [226, "red"],
  [WRONG_FLAG]: [16, "red"],
};

const PAPERS: Readonly<Record<string, number>> = {
  [FLAG]: 124,
  [MINE]: 236,
  [EXPLODED]: 196,
  [WRONG_FLAG]: 214,
};

/** The two papers of hidden cells, and the edge that they share. */
const TURF = [23, 29] as const;
const GROOVE = 236;

const LIGHTS: Readonly<Record<Light, { readonly paper: number; readonly sign: string }>> = {
  safe: { paper: 120, sign: "+" },
  guess: { paper: 215, sign: "~" },
  number: { paper: 153, sign: RICH ? "" : ":" },
  mine: { paper: 217, sign: "!" },
};

function glyphOf({ symbol, chance, start }: Tile): string {
  if (symbol !== HIDDEN && symbol !== QUESTION) return GLYPHS[symbol] ?? symbol;
  if (chance === undefined) return start ? "S" : (GLYPHS[symbol] ?? symbol);
  if (chance === 0 || chance === 1) return chance === 0 ? "ok" : "!!";
  // Always two digits, so that odds are never taken for a revealed number.
  return String(percentOf(chance)).padStart(2, "0");
}

/** A cell's ink and paper among the 256 colours. */
function coloursOf({
  symbol,
  dark,
  cursor,
  start,
  light,
  chance,
  gilded,
  trail,
}: Tile): readonly [Tint | null, number] {
  const ink = INKS[symbol] ?? null;
  const figured = chance !== undefined && symbol !== FLAG;
  const onLight: Tint = symbol >= "1" && symbol <= "8" && ink ? ink : [symbol === FLAG ? 160 : 16];
  if (gilded) return [symbol === FLAG ? [88] : onLight, dark ? 220 : 221];
  if (light && symbol !== EXPLODED) return [onLight, LIGHTS[light].paper];
  if (cursor && figured) return [[231], 27];
  if (cursor && symbol !== EXPLODED) return [onLight, 220];
  if (figured) return [[16], shadeOf(chance)[0]];
  if (start) return [[16], 120];
  if (trail && !(symbol in PAPERS)) return [onLight, isHidden(symbol) ? 107 : 229];
  const ground = isHidden(symbol) ? TURF[dark ? 0 : 1] : dark ? 254 : 255;
  return [ink, PAPERS[symbol] ?? ground];
}

function paperOf(tile: Tile): number {
  return coloursOf(tile)[1];
}

function brushOf(tile: Tile, width: number): ChalkInstance {
  const { symbol, dark, cursor, light, chance, trail } = tile;
  const figured = chance !== undefined && symbol !== FLAG;
  // Figures that fill their cells would run together.
  const parted = figured && dark && width <= 2;
  if (RICH) {
    const [ink, paper] = coloursOf(tile);
    const paint = brush(ink, [paper]).bold;
    return light === "number" || parted ? paint.underline : paint;
  }
  if (cursor) return brush(null).bold.inverse;
  const plain = figured
    ? brush(shadeOf(chance))
    : symbol === HIDDEN
      ? brush(null).dim
      : brush(INKS[symbol] ?? null).bold;
  // Red alone would not tell a flag from a 3.
  if (COLOURS === "basic" && symbol === FLAG && !light) return plain.inverse;
  return light || parted || trail ? plain.underline : plain;
}

/** A board has thousands of cells, but only a few dozen that differ. */
const drawn = new Map<string, readonly string[]>();

/** Which of a cell's lines holds its sign. */
export function signLineOf({ height }: TileSize): number {
  return (height - 1) >> 1;
}

/** A cell's painted lines. It shares none with another row, since a click names only a whole line. */
export function drawTile(tile: Tile, size: TileSize): readonly string[] {
  const { symbol, dark, cursor, start, gilded, trail, light, chance } = tile;
  const bits = [dark, cursor, start, gilded, trail, isHighContrast()].reduce(
    (all, bit) => 2 * all + (bit ? 1 : 0),
    0,
  );
  const odds = chance === undefined ? "" : `${percentOf(chance)} ${shadeOf(chance)[0]}`;
  const key = `${symbol} ${bits} ${size.width} ${size.height} ${light} ${odds}`;
  const lines = drawn.get(key) ?? paintTile(tile, size);
  drawn.set(key, lines);
  return lines;
}

function paintTile(tile: Tile, { width, height }: TileSize): string[] {
  const glyph = glyphOf(tile);
  const sign = tile.light && tile.chance === undefined ? LIGHTS[tile.light].sign : "";
  const room = width - glyph.length;
  let text = room > 0 ? sign + glyph : glyph;
  if (tile.cursor && room > 0) text = room > 1 ? `[${glyph}]` : `>${glyph}`;
  const before =
    text === sign + glyph && sign ? Math.floor(room / 2) - 1 : (width - text.length) / 2;
  // A mark may be drawn wider than its column, and so has the blank on its right.
  const lead =
    width === 2 && SYMBOLS && text === glyph && tile.symbol in MARKS ? 0 : Math.ceil(before);
  const middle = (spaces(Math.min(lead, width - text.length)) + text).padEnd(width);
  const paint = brushOf(tile, width);
  if (height === 1) return [paint(middle)];
  if (height === 2) return [paint(middle), paintFoot(tile, width)];
  const blank = RICH
    ? brush(null, [paperOf(tile)])(spaces(width))
    : tile.cursor
      ? paint(spaces(width))
      : spaces(width);
  return Array.from({ length: height }, (_, line) =>
    line === height >> 1 ? paint(middle) : blank,
  );
}

/** The second of two lines ends in an edge, which shows whose line it is, and evens the sign's place. */
function paintFoot(tile: Tile, width: number): string {
  if (RICH) {
    const paper = paperOf(tile);
    const edge = TURF.some((turf) => turf === paper) ? GROOVE : shadowOf(paper);
    return chalk.ansi256(edge).bgAnsi256(paper)("▂".repeat(width));
  }
  if (tile.cursor) return brushOf(tile, width)(spaces(width));
  return brush(null).dim("_".repeat(width));
}

/** A darker colour among the 256: down the ramp of greys, or down each side of the cube. */
function shadowOf(colour: number): number {
  if (colour >= 232) return Math.max(232, colour - 2);
  const sides = [36, 6, 1].filter((side) => Math.floor((colour - 16) / side) % 6 > 0);
  return sides.reduce((left, side) => left - side, colour);
}
