import stringWidth from "fast-string-width";
import type { Click } from "../../../frame/screen/input.ts";
import { brush, type Tint } from "../../../frame/screen/theme.ts";

/** Latin letters, and the lines and blocks that the table is drawn with. */
const NARROW = /[ -\u00ac\u2500-\u25bf]/;

export interface Style {
  readonly ink?: Tint | undefined;
  /** If absent, what is written lies on the paper that is there already. */
  readonly paper?: Tint | undefined;
  readonly bold?: boolean;
  readonly inverse?: boolean;
  readonly underline?: boolean;
}

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A grid of cells, for things that lie on top of each other, and that knows what a click hits. */
export interface Canvas {
  write(x: number, y: number, text: string, style?: Style): void;
  /** Writes with the text's middle at `x`. */
  centre(x: number, y: number, text: string, style?: Style): void;
  fill(area: Area, style: Style): void;
  onClick(area: Area, run: (click: Click) => void): void;
  click(click: Click): void;
  lines(): string[];
}

export function createCanvas(width: number, height: number): Canvas {
  const cells = Array.from({ length: height }, () =>
    Array.from({ length: width }, () => ({ sign: " ", style: {} as Style })),
  );
  const targets: { area: Area; run: (click: Click) => void }[] = [];

  function write(x: number, y: number, text: string, style: Style = {}): void {
    for (const [step, sign] of signsOf(text).entries()) {
      const cell = cells[y]?.[x + step];
      if (cell === undefined) continue;
      cell.sign = sign;
      cell.style = { ...style, paper: style.paper ?? cell.style.paper };
    }
  }

  return {
    write,
    centre: (x, y, text, style) => write(x - Math.floor(signsOf(text).length / 2), y, text, style),
    fill(area, style) {
      for (let row = 0; row < area.height; row++) {
        write(area.x, area.y + row, " ".repeat(area.width), style);
      }
    },
    onClick: (area, run) => void targets.push({ area, run }),
    click: (click) => targets.findLast(({ area }) => holds(area, click))?.run(click),
    lines: () => cells.map(paintRow),
  };
}

/** One for each cell. A player's name may hold wide characters, and accents that take no room. */
function signsOf(text: string): string[] {
  const signs: string[] = [];
  for (const sign of text) {
    const width = NARROW.test(sign) ? 1 : stringWidth(sign);
    if (width === 0) signs.push((signs.pop() ?? " ") + sign);
    else signs.push(sign, ...(width > 1 ? [""] : []));
  }
  return signs;
}

function holds({ x, y, width, height }: Area, click: Click): boolean {
  return click.x >= x && click.x < x + width && click.y >= y && click.y < y + height;
}

function paintRow(row: readonly { sign: string; style: Style }[]): string {
  const runs: { text: string; style: Style }[] = [];
  for (const { sign, style } of row) {
    const last = runs.at(-1);
    if (last !== undefined && sameStyle(last.style, style)) last.text += sign;
    else runs.push({ text: sign, style });
  }
  return runs.map(({ text, style }) => paint(text, style)).join("");
}

function sameStyle(a: Style, b: Style): boolean {
  return (
    a.ink === b.ink &&
    a.paper === b.paper &&
    a.bold === b.bold &&
    a.inverse === b.inverse &&
    a.underline === b.underline
  );
}

export function paint(text: string, { ink, paper, bold, inverse, underline }: Style): string {
  const coloured = brush(ink ?? null, paper);
  const weighted = bold ? coloured.bold : coloured;
  const lined = underline ? weighted.underline : weighted;
  return (inverse ? lined.inverse : lined)(text);
}
