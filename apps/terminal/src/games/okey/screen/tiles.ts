import { type Colour, colourOf, numberOf, type Tile } from "@pegbox/core/okey";
import { showsTileCodes, splitSpelledTiles, splitTiles } from "@pegbox/play/games/okey";
import stringWidth from "fast-string-width";
import { COLOURS, type Tint } from "../../../frame/screen/theme.ts";
import { type Area, type Canvas, paint, type Style } from "./canvas.ts";
import { numeralsOf } from "./numerals.ts";

export interface TileSize {
  readonly width: number;
  readonly height: number;
}

/** The large tile has numerals three rows tall. */
export const TILE_SIZES = {
  small: { width: 4, height: 3 },
  wide: { width: 6, height: 3 },
  large: { width: 10, height: 5 },
} as const satisfies Record<string, TileSize>;

/** With 256 colours the table brings its own materials. Otherwise it is drawn in lines. */
export const RICH = COLOURS === "rich";

export const FELT: Tint = [22];
export const WOOD: Tint = [94];
export const ON_TABLE: Style = { ink: [230] };
export const FAINT: Style = { ink: [151] };
export const BRASS: Style = { ink: [222, "magenta"], bold: true };
/** The name of the player to move. */
export const LIT: Style = RICH ? { ink: [16], paper: BRASS.ink } : { inverse: true };

export const PAPERS = {
  plain: [230],
  okey: [221],
  held: [159],
  drawn: [194],
  misfit: [224],
  back: [187],
} as const satisfies Record<string, Tint>;

const INKS: Readonly<Record<Colour | "F", Tint>> = {
  R: [160, "red"],
  Y: [94, "black"],
  B: [26, "cyan"],
  K: [16],
  F: [28, "green"],
};

/** Yellow ink is faint on anything pale, so yellow is dark ink on a yellow patch. */
const YELLOW: Style = { ink: [52, "black"], paper: [220, "yellow"], bold: true };
const YELLOW_LINE: Tint = [220, "yellow"];

/** How a tile stands out, if it does. */
export interface Look {
  readonly size: TileSize;
  readonly okey?: boolean;
  readonly state?: "held" | "drawn" | "misfit" | undefined;
  /** A word for above it. */
  readonly tag?: string | undefined;
  /** In place of its colour's letter. */
  readonly mark?: string | undefined;
}

/** Its number over its colour's letter, so that colour is never the only cue. */
export function drawTile(canvas: Canvas, x: number, y: number, tile: Tile, look: Look): void {
  const { size, okey = false, state, tag } = look;
  const { width, height } = size;
  const colour = colourOf(tile) ?? "F";
  const yellow = colour === "Y";
  const style = { ink: INKS[colour], bold: true };
  const number = facing(String(numberOf(tile) ?? "()"), size);
  const mark = look.mark ?? `${colour}${okey ? "*" : ""}`;
  const foot = y + height - 1;
  if (RICH) {
    const paper = PAPERS[state === "drawn" && okey ? "okey" : (state ?? (okey ? "okey" : "plain"))];
    canvas.write(x, y, (state === "held" ? "█" : "▄").repeat(width), { ink: paper });
    for (const [row, line] of number.entries()) {
      canvas.write(x, y + 1 + row, within(line, width), { ...style, paper });
    }
    canvas.write(x, foot, within(mark, width), yellow ? YELLOW : { ...style, paper });
  } else {
    const signs = state === "held" ? "╔═╗║╚╝" : "╭─╮│╰╯";
    drawOutline(canvas, { x, y, ...size }, signs, { ink: yellow ? YELLOW_LINE : style.ink });
    for (const [row, line] of number.entries()) {
      canvas.write(x + 1, y + 1 + row, within(line, width - 2), {
        ...(yellow ? { bold: true } : style),
        inverse: okey,
      });
    }
    canvas.write(x + Math.floor((width - 2) / 2), foot, mark, yellow ? YELLOW : style);
  }
  if (tag !== undefined) canvas.write(x, y, within(tag, width), BRASS);
}

/** A tile lying face down, with a count on it. */
export function drawBack(canvas: Canvas, x: number, y: number, size: TileSize, text: string): void {
  const { width, height } = size;
  if (RICH) {
    canvas.write(x, y, "▄".repeat(width), { ink: PAPERS.back });
    canvas.fill({ x, y: y + 1, width, height: height - 1 }, { paper: PAPERS.back });
  } else drawOutline(canvas, { x, y, ...size }, "┏━┓┃┗┛", {});
  canvas.write(x + 1, y + Math.floor(height / 2), within(text, width - 2), {
    ink: INKS.K,
    bold: true,
  });
}

/** The place where a tile could lie. */
export function drawSpace(canvas: Canvas, x: number, y: number, size: TileSize): void {
  drawOutline(canvas, { x, y, ...size }, "╭╌╮╎╰╯", { ink: [71] });
}

/** `signs` are a top corner, the flat edge, the other top corner, the side, and the lower corners. */
export function drawOutline(canvas: Canvas, area: Area, signs: string, style: Style): void {
  const { x, y, width, height } = area;
  const [topLeft, flat = "", topRight, upright, bottomLeft, bottomRight] = signs;
  const edge = flat.repeat(width - 2);
  canvas.write(x, y, `${topLeft}${edge}${topRight}`, style);
  for (let row = 1; row < height - 1; row++) {
    canvas.write(x, y + row, `${upright}${" ".repeat(width - 2)}${upright}`, style);
  }
  canvas.write(x, y + height - 1, `${bottomLeft}${edge}${bottomRight}`, style);
}

function facing(text: string, size: TileSize): string[] {
  return size === TILE_SIZES.large ? numeralsOf(text) : [text];
}

function within(text: string, width: number): string {
  return text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
}

/** For a tile that is written as its code. */
export function chipStyle(tile: Tile): Style {
  if (colourOf(tile) === "Y") return YELLOW;
  return { ink: INKS[colourOf(tile) ?? "F"], paper: PAPERS.plain, bold: true };
}

/** Paints a sentence, with the tiles that it names in their colours. */
export function paintTiles(text: string, rest: (text: string) => string = String): string {
  const parts = splitTiles(text);
  const shown = showsTileCodes() ? parts : splitSpelledTiles(text);
  return parts
    .map((part, at) => (at % 2 === 1 ? paint(shown[at] ?? part, chipStyle(part)) : rest(part)))
    .join("");
}

/** A row of tiles, as their codes in their colours. */
export function paintCodes(tiles: readonly Tile[]): string {
  return tiles.map((tile) => paint(tile, chipStyle(tile))).join(" ");
}

/** Writes a sentence on the canvas, with the tiles that it names in their colours. */
export function writeTiles(canvas: Canvas, x: number, y: number, text: string, style: Style): void {
  let at = x;
  for (const [index, part] of splitTiles(text).entries()) {
    canvas.write(at, y, part, index % 2 === 1 ? chipStyle(part) : style);
    at += stringWidth(part);
  }
}

/** A bracket under some tiles, with a word in it. */
export function bracket(word: string, width: number): string {
  const room = width - 2;
  return `╰${word.padStart(Math.floor((room + word.length) / 2), "─").padEnd(room, "─")}╯`;
}
