import { type Colour, colourOf, numberOf, type Tile } from "@pegbox/core/okey";
import { splitTiles } from "@pegbox/play/games/okey";
import { COLOURS, type Tint } from "../../../frame/screen/theme.ts";
import { type Canvas, paint, type Style } from "./canvas.ts";

export const TILE_HEIGHT = 3;

/** With 256 colours the table brings its own materials. Otherwise it is drawn in lines. */
export const RICH = COLOURS === "rich";

export const FELT: Tint = [22];
export const WOOD: Tint = [94];
export const ON_TABLE: Style = { ink: [230] };
export const FAINT: Style = { ink: [151] };
export const BRASS: Style = { ink: [222, "magenta"], bold: true };

const PAPERS = {
  plain: [230],
  okey: [221],
  held: [159],
  drawn: [194],
  misfit: [224],
  back: [187],
} as const satisfies Record<string, Tint>;

const INKS: Readonly<Record<Colour | "F", Tint>> = {
  R: [160, "red"],
  Y: [136, "yellow"],
  B: [26, "cyan"],
  K: [16],
  F: [28, "green"],
};

/** The usual yellow would not show on a yellow okey. */
const ON_GOLD: Tint = [94, "yellow"];

/** How a tile stands out, if it does. */
export interface Look {
  readonly width: number;
  readonly okey?: boolean;
  readonly state?: "held" | "drawn" | "misfit" | undefined;
  /** A word for above it. */
  readonly tag?: string | undefined;
}

/** Its number over its colour's letter, so that colour is never the only cue. */
export function drawTile(canvas: Canvas, x: number, y: number, tile: Tile, look: Look): void {
  const { width, okey = false, state, tag } = look;
  const colour = colourOf(tile) ?? "F";
  const number = String(numberOf(tile) ?? "()");
  const mark = `${colour}${okey ? "*" : ""}`;
  const style = { ink: okey && colour === "Y" ? ON_GOLD : INKS[colour], bold: true };
  if (RICH) {
    const paper = PAPERS[state === "drawn" && okey ? "okey" : (state ?? (okey ? "okey" : "plain"))];
    canvas.write(x, y, (state === "held" ? "█" : "▄").repeat(width), { ink: paper });
    canvas.write(x, y + 1, within(number, width), { ...style, paper });
    canvas.write(x, y + 2, within(mark, width), { ...style, paper });
  } else {
    drawOutline(canvas, x, y, width, state === "held" ? "╔═╗║╚╝" : "╭─╮│╰╯", { ink: style.ink });
    canvas.write(x + 1, y + 1, within(number, width - 2), { ...style, inverse: okey });
    canvas.write(x + Math.floor((width - 2) / 2), y + 2, mark, style);
  }
  if (tag !== undefined) canvas.write(x, y, within(tag, width), BRASS);
}

/** A tile lying face down, with a count on it. */
export function drawBack(canvas: Canvas, x: number, y: number, width: number, text: string): void {
  if (RICH) {
    canvas.write(x, y, "▄".repeat(width), { ink: PAPERS.back });
    canvas.fill({ x, y: y + 1, width, height: 2 }, { paper: PAPERS.back });
  } else drawOutline(canvas, x, y, width, "┏━┓┃┗┛", {});
  canvas.write(x + 1, y + 1, within(text, width - 2), { ink: INKS.K, bold: true });
}

/** The place where a tile could lie. */
export function drawSpace(canvas: Canvas, x: number, y: number, width: number): void {
  drawOutline(canvas, x, y, width, "╭╌╮╎╰╯", { ink: [71] });
}

function drawOutline(
  canvas: Canvas,
  x: number,
  y: number,
  width: number,
  signs: string,
  style: Style,
): void {
  const [topLeft, flat = "", topRight, upright, bottomLeft, bottomRight] = signs;
  const edge = flat.repeat(width - 2);
  canvas.write(x, y, `${topLeft}${edge}${topRight}`, style);
  canvas.write(x, y + 1, `${upright}${" ".repeat(width - 2)}${upright}`, style);
  canvas.write(x, y + 2, `${bottomLeft}${edge}${bottomRight}`, style);
}

function within(text: string, width: number): string {
  return text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
}

/** For a tile that is written as its code. */
export function chipStyle(tile: Tile): Style {
  return { ink: INKS[colourOf(tile) ?? "F"], paper: PAPERS.plain, bold: true };
}

/** Paints a sentence, with the tiles that it names in their colours. */
export function paintTiles(text: string, rest: (text: string) => string = String): string {
  return splitTiles(text)
    .map((part, at) => (at % 2 === 1 ? paint(part, chipStyle(part)) : rest(part)))
    .join("");
}

/** A bracket under some tiles, with a word in it. */
export function bracket(word: string, width: number): string {
  const room = width - 2;
  return `╰${word.padStart(Math.floor((room + word.length) / 2), "─").padEnd(room, "─")}╯`;
}
