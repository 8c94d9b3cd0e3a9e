import type { Settings } from "@pegbox/play/frame/settings";
import chalk, { type ChalkInstance, type ForegroundColorName } from "chalk";
import { colourDepth } from "./capabilities.ts";
import { standOut } from "./contrast.ts";

const depth = process.stdout.isTTY ? colourDepth(process.env) : 1;

/** "rich" has 256 colours, "basic" the terminal's own 16, and "none" only bold, dim and inverse. */
export const COLOURS: "rich" | "basic" | "none" =
  depth >= 8 ? "rich" : depth >= 4 ? "basic" : "none";

// Ink draws with this same instance. Level 0 would lose bold and inverse along with the colours.
chalk.level = COLOURS === "rich" ? 2 : 1;

/** A colour of the 256, and the one of the 16 that stands in for it, if any does. */
export type Tint = readonly [rich: number, basic?: ForegroundColorName];

interface Look {
  readonly theme: keyof typeof INKS;
  readonly highContrast: boolean;
  readonly motion: Settings["motion"];
}

let look: Look = { theme: "system", highContrast: false, motion: "system" };

/** A way to paint text, as near to the tints given as this terminal comes. */
export function brush(ink: Tint | null, paper?: Tint): ChalkInstance {
  let style = chalk;
  if (COLOURS === "rich") {
    if (ink)
      style = style.ansi256(look.highContrast && paper ? standOut(ink[0], paper[0]) : ink[0]);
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

/** For text on the terminal's own background. Those of "system" are middling, and read on either. */
const INKS = {
  system: { quiet: 244, accent: 166, good: 29, bad: 167 },
  light: { quiet: 241, accent: 130, good: 22, bad: 124 },
  dark: { quiet: 248, accent: 215, good: 78, bad: 210 },
} as const;

type Tones = Record<"strong" | "quiet" | "accent" | "good" | "bad" | "chosen", ChalkInstance>;

function tonesOf({ theme, highContrast }: Look): Tones {
  const inks = INKS[theme];
  // Only the terminal's own ink is sure to stand out on a background that is not known.
  const coloured = (ink: number, basic: ForegroundColorName): ChalkInstance => {
    if (!highContrast) return brush([ink, basic]).bold;
    if (theme === "system") return chalk.bold;
    return brush([
      standOut(ink, theme === "dark" ? 234 : 231),
      theme === "dark" ? brighter(basic) : basic,
    ]).bold;
  };
  const rich = COLOURS === "rich" && !highContrast;
  return {
    strong: chalk.bold,
    quiet: rich ? brush([inks.quiet]) : highContrast ? brush(null) : chalk.dim,
    accent: coloured(inks.accent, "magenta"),
    good: coloured(inks.good, "green"),
    bad: coloured(inks.bad, "red"),
    chosen: rich ? brush([231], [130]).bold : chalk.inverse.bold,
  };
}

function brighter(name: ForegroundColorName): ForegroundColorName {
  return `${name}Bright` as ForegroundColorName;
}

export const tone: Readonly<Tones> = tonesOf(look);

export function isHighContrast(): boolean {
  return look.highContrast;
}

/** Whether to go straight to the end of any animation. */
export function isMotionReduced(): boolean {
  return look.motion === "reduced";
}

/** Takes effect from the next frame. */
export function applyLook(chosen: Look): void {
  look = chosen;
  Object.assign(tone, tonesOf(look));
}
