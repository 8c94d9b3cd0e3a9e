import type { Colour, Feedback } from "@pegbox/core/mastermind";
import { centre, spaces } from "../../../frame/screen/text.ts";
import { brush, COLOURS, type Tint, tone } from "../../../frame/screen/theme.ts";

const BLACK: Tint = [16, "black"];
const WHITE: Tint = [231, "whiteBright"];
const TRAY: Tint = [137];

type Finish = readonly [face: Tint, letter: Tint, ink: Tint];

/** A large peg's face and its letter, and a small peg's ink, which must read on the dark board. */
const FINISHES: Readonly<Record<Colour, Finish>> = {
  R: [[160, "red"], WHITE, [203, "redBright"]],
  G: [[40, "green"], BLACK, [46, "greenBright"]],
  B: [[27, "blue"], WHITE, [33, "blueBright"]],
  Y: [[220, "yellowBright"], BLACK, [226, "yellowBright"]],
  P: [[218, "magentaBright"], BLACK, [218, "magentaBright"]],
  W: [[255, "whiteBright"], BLACK, WHITE],
  C: [[51, "cyanBright"], BLACK, [87, "cyanBright"]],
  M: [[163, "magenta"], WHITE, [201, "magenta"]],
  O: [[208, "yellow"], BLACK, [208, "yellow"]],
  T: [[30, "cyan"], WHITE, [37, "cyan"]],
};
const IVORY: Finish = [[230, "white"], BLACK, [230, "whiteBright"]];
const MASKED: Finish = [[244, "white"], BLACK, [247, "white"]];

/** The board brings its own background, so that pegs look the same on every theme. */
export const onBoard = brush([250, "white"], [235, "black"]);

/** The room that one peg takes, with the gap that follows it. */
export interface Scale {
  readonly width: 3 | 4 | 6 | 7 | 8;
  readonly height: 1 | 2 | 3;
}

export const SMALL: Scale = { width: 4, height: 1 };

/** The line of a peg that holds its letter. */
export function middleOf({ height }: Scale): number {
  return height === 3 ? 1 : 0;
}

/** Something flat in a peg's place, such as a hole. */
export function drawFlat(text: string, scale: Scale): string[] {
  return Array.from({ length: scale.height }, (_, line) =>
    centre(line === middleOf(scale) ? text : "", scale.width),
  );
}

/** A peg, or with "*" one that is entered unseen. `marks` stand either side of its letter. */
export function drawPeg(colour: Colour, scale: Scale, marks = "  "): string[] {
  const [face, letter, ink] = FINISHES[colour] ?? (colour === "*" ? MASKED : IVORY);
  const label = `${marks[0]}${colour}${marks[1]}`;
  // Under three lines, filled cells cannot make a circle around a letter.
  if (scale.height < 3) {
    const small = brush(ink).bold;
    return drawFlat(marks === "  " ? small(`◖${colour}◗`) : small.inverse(label), scale);
  }
  const edge = brush(face);
  const paint = COLOURS === "none" ? edge.inverse : brush(letter, face);
  const body = COLOURS === "basic" ? paint : paint.bold;
  // Blocks grow only from the foot of a cell, so the lower edge is their inverse.
  const lines = [edge("▂▅▆▅▂"), body(` ${label} `), edge.inverse("▆▃▂▃▆")];
  return lines.map((line) => centre(line, scale.width));
}

/** A code on one line. */
export function drawCode(code: string): string {
  return onBoard([...code].map((colour) => drawPeg(colour, SMALL)[0]).join(""));
}

/** Paints with the tray's colour behind. Black and white both show on it, whatever the theme. */
export const onTray = brush([94], TRAY);

/** Key pegs in their holes. Without the tray's colour they are letters, which no theme can swap. */
export function drawKeyPegs({ black, white }: Feedback, holes: number, spaced: boolean): string {
  const rich = COLOURS === "rich";
  // The large disc spills into the cell after it.
  const disc = spaced ? "⬤" : "●";
  const pegs = Array.from({ length: holes }, (_, hole) => {
    if (hole < black) return rich ? brush(BLACK)(disc) : tone.strong("B");
    if (hole < black + white) return rich ? brush(WHITE)(disc) : "w";
    return "·";
  });
  return pegs.join(spaces(spaced ? 1 : 0));
}

/** Puts blocks of equal height side by side. */
export function abreast(blocks: readonly (readonly string[])[]): string[] {
  return (blocks[0] ?? []).map((_, line) => blocks.map((block) => block[line] ?? "").join(""));
}
