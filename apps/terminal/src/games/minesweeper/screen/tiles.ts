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
import type { ChalkInstance } from "chalk";
import { spaces } from "../../../frame/screen/text.ts";
import { brush, COLOURS, type Tint } from "../../../frame/screen/theme.ts";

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
  readonly light?: Light | undefined;
  readonly chance?: number | undefined;
}

// With 256 colours every cell brings its own background, so the terminal's theme does not matter.
// With fewer, the glyphs alone tell the cells apart.
const RICH = COLOURS === "rich";

const GLYPHS: Readonly<Record<string, string>> = {
  [HIDDEN]: RICH ? "·" : "■",
  [WRONG_FLAG]: "X",
  [EXPLODED]: RICH ? MINE : "@",
  0: " ",
};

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

const LIGHTS: Readonly<Record<Light, { readonly paper: number; readonly sign: string }>> = {
  safe: { paper: 120, sign: "+" },
  guess: { paper: 215, sign: "~" },
  number: { paper: 153, sign: RICH ? "" : ":" },
  mine: { paper: 217, sign: "!" },
};

/** From nearly safe to nearly a mine, each in a lighter and a darker square. */
const HEAT = [
  [151, 115],
  [193, 149],
  [229, 221],
  [217, 215],
  [211, 209],
] as const;
const HEAT_STEPS = [0.1, 0.2, 0.35, 0.6];

function glyphOf({ symbol, chance, start }: Tile): string {
  if (symbol !== HIDDEN && symbol !== QUESTION) return GLYPHS[symbol] ?? symbol;
  if (chance === undefined) return start ? "S" : (GLYPHS[symbol] ?? symbol);
  if (chance === 0 || chance === 1) return chance === 0 ? "ok" : "!!";
  // Always two digits, so that odds are never taken for a revealed number.
  return String(percentOf(chance)).padStart(2, "0");
}

function brushOf({ symbol, dark, cursor, start, light, chance }: Tile): ChalkInstance {
  const ink = INKS[symbol] ?? null;
  const figured = chance !== undefined && symbol !== FLAG;
  if (!RICH) {
    const plain = figured ? brush(null) : symbol === HIDDEN ? brush(null).dim : brush(ink).bold;
    if (cursor) return brush(null).bold.inverse;
    // Red alone would not tell a flag from a 3.
    if (COLOURS === "basic" && symbol === FLAG && !light) return plain.inverse;
    return light || (figured && dark) ? plain.underline : plain;
  }
  const onLight: Tint = /\d/.test(symbol) && ink ? ink : [symbol === FLAG ? 160 : 16];
  if (light === "number") return brush(onLight, [LIGHTS[light].paper]).bold.underline;
  if (light && symbol !== EXPLODED) return brush(onLight, [LIGHTS[light].paper]).bold;
  if (cursor && figured) return brush([231], [27]).bold;
  if (cursor && symbol !== EXPLODED) return brush(onLight, [220]).bold;
  if (figured) {
    const heat = HEAT[HEAT_STEPS.filter((step) => chance > step).length] ?? HEAT[0];
    return brush([16], [chance === 0 ? 120 : chance === 1 ? 203 : heat[dark ? 1 : 0]]);
  }
  if (start) return brush([16], [120]).bold;
  const ground = isHidden(symbol) ? (dark ? 23 : 29) : dark ? 254 : 255;
  return brush(ink, [PAPERS[symbol] ?? ground]).bold;
}

/** A cell's painted lines. */
export function drawTile(tile: Tile, { width, height }: TileSize): string[] {
  const glyph = glyphOf(tile);
  const sign = tile.light ? LIGHTS[tile.light].sign : "";
  const room = width - glyph.length;
  let text = room > 0 ? sign + glyph : glyph;
  if (tile.cursor && room > 0) text = room > 1 ? `[${glyph}]` : `>${glyph}`;
  const before =
    text === sign + glyph && sign ? Math.floor(room / 2) - 1 : (width - text.length) / 2;
  const middle = (spaces(Math.min(Math.ceil(before), width - text.length)) + text).padEnd(width);
  const paint = brushOf(tile);
  return Array.from({ length: height }, (_, line) =>
    paint(line === height >> 1 ? middle : spaces(width)),
  );
}
