import chalk, { type ChalkInstance, type ForegroundColorName } from "chalk";

// Node's answer honours NO_COLOR and FORCE_COLOR. CI is set aside, because a screen has a viewer.
const { CI: _, ...environment } = process.env;
const depth = process.env.NO_COLOR ? 1 : (process.stdout.getColorDepth?.(environment) ?? 1);

/** "rich" has 256 colours, "basic" the terminal's own 16, and "none" only bold, dim and inverse. */
export const COLOURS: "rich" | "basic" | "none" =
  depth >= 8 ? "rich" : depth >= 4 ? "basic" : "none";

// Ink draws with this same instance. Level 0 would lose bold and inverse along with the colours.
chalk.level = COLOURS === "rich" ? 2 : 1;

/** A colour of the 256, and the one of the 16 that stands in for it, if any does. */
export type Tint = readonly [rich: number, basic?: ForegroundColorName];

/** A way to paint text, as near to the tints given as this terminal comes. */
export function brush(ink: Tint | null, paper?: Tint): ChalkInstance {
  let style = chalk;
  if (COLOURS === "rich") {
    if (ink) style = style.ansi256(ink[0]);
    if (paper) style = style.bgAnsi256(paper[0]);
  } else if (COLOURS === "basic") {
    if (ink?.[1]) style = style[ink[1]];
    if (paper?.[1]) style = style[backgroundOf(paper[1])];
  }
  return style;
}

function backgroundOf<Name extends string>(name: Name): `bg${Capitalize<Name>}` {
  return `bg${name.charAt(0).toUpperCase()}${name.slice(1)}` as `bg${Capitalize<Name>}`;
}

/** Tones for text on the terminal's own background: middling, so they read on light and on dark. */
export const tone = {
  strong: chalk.bold,
  quiet: COLOURS === "rich" ? brush([244]) : chalk.dim,
  accent: brush([166, "magenta"]).bold,
  good: brush([29, "green"]).bold,
  bad: brush([167, "red"]).bold,
  chosen: COLOURS === "rich" ? brush([231], [130]).bold : chalk.inverse.bold,
} as const;
