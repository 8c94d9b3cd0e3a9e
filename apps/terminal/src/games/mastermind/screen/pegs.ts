import type { Colour, Feedback } from "@pegbox/core/mastermind";
import { centre, spaces } from "../../../frame/screen/text.ts";
import { brush, COLOURS, type Tint, tone } from "../../../frame/screen/theme.ts";

const BLACK: Tint = [16, "black"];
const WHITE: Tint = [231, "whiteBright"];
const TRAY: Tint = [137];

/** The colour of each peg, the shade of its side, and the colour of its letter. */
const FINISHES: Readonly<Record<Colour, readonly [face: Tint, side: number, letter: Tint]>> = {
  R: [[160, "red"], 88, WHITE],
  G: [[40, "green"], 28, BLACK],
  B: [[27, "blue"], 19, WHITE],
  Y: [[220, "yellowBright"], 136, BLACK],
  P: [[218, "magentaBright"], 168, BLACK],
  W: [[255, "whiteBright"], 247, BLACK],
  C: [[51, "cyanBright"], 37, BLACK],
  M: [[163, "magenta"], 90, WHITE],
  O: [[208, "yellow"], 130, BLACK],
  T: [[30, "cyan"], 23, WHITE],
};
const IVORY = [[230, "white"], 144, BLACK] as const;
const MASKED = [[244, "white"], 240, BLACK] as const;

/** The room that one peg takes, with the gap that follows it. */
export interface Scale {
  readonly width: 3 | 4 | 6 | 8;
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
  const [face, side, letter] = FINISHES[colour] ?? (colour === "*" ? MASKED : IVORY);
  const paint = COLOURS === "none" ? tone.chosen : brush(letter, face);
  const label = `${marks[0]}${colour}${marks[1]}`;
  const body = COLOURS === "rich" ? paint.bold : paint;
  const edge = brush(face);
  const shade = brush([side, face[1]]);
  if (scale.width === 3) {
    return [marks === "  " ? `${edge("▐")}${body(colour)}${edge("▌")}` : body(label)];
  }
  const width = scale.width - 1;
  const top = `${body(centre(label, width))} `;
  // The underline parts a peg from the one below it.
  if (scale.height === 1) return [`${body.underline(centre(label, width))} `];
  if (scale.height === 2) return [top, `${shade("▀".repeat(width))} `];
  return [
    ` ${edge("▄".repeat(width - 2))}  `,
    `${edge("▐")}${body(centre(label, width - 2))}${edge("▌")} `,
    ` ${shade("▀".repeat(width - 2))}  `,
  ];
}

/** A code on one line. */
export function drawCode(code: string): string {
  return [...code].map((colour) => drawPeg(colour, SMALL)[0]).join("");
}

/** Paints with the tray's colour behind. Black and white both show on it, whatever the theme. */
export const onTray = brush([94], TRAY);

/** Key pegs in their holes. Without the tray's colour they are letters, which no theme can swap. */
export function drawKeyPegs({ black, white }: Feedback, holes: number, spaced: boolean): string {
  const rich = COLOURS === "rich";
  const pegs = Array.from({ length: holes }, (_, hole) => {
    if (hole < black) return rich ? brush(BLACK)("●") : tone.strong("B");
    if (hole < black + white) return rich ? brush(WHITE)("●") : "w";
    return "·";
  });
  return pegs.join(spaces(spaced ? 1 : 0));
}

/** Puts blocks of equal height side by side. */
export function abreast(blocks: readonly (readonly string[])[]): string[] {
  return (blocks[0] ?? []).map((_, line) => blocks.map((block) => block[line] ?? "").join(""));
}
