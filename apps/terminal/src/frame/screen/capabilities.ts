import { WriteStream } from "node:tty";

/** Terminals with 256 colours or more, whose TERM does not say so in a way that Node knows. */
const RICH_TERMINALS = /^(alacritty|foot|wezterm|contour|rio|xterm-(kitty|ghostty))\b|-direct$/;

/** Bits of colour, as Node counts them. */
export function colourDepth(environment: NodeJS.ProcessEnv): number {
  // Node takes an empty NO_COLOR for a set one. CI is set aside, because a screen has a viewer.
  const { CI: _, NO_COLOR, TERM = "", ...rest } = environment;
  if (NO_COLOR) return 1;
  return WriteStream.prototype.getColorDepth({
    ...rest,
    TERM: RICH_TERMINALS.test(TERM) ? "xterm-256color" : TERM,
  });
}

/** Whether the font is likely to go beyond boxes and blocks, as the Linux console's does not. */
export function hasSymbols(environment: NodeJS.ProcessEnv): boolean {
  const { TERM = "", LC_ALL, LC_CTYPE, LANG, WT_SESSION } = environment;
  if (/^(linux|vt\d|cons|ansi)/.test(TERM)) return false;
  return WT_SESSION !== undefined || /utf-?8/i.test(LC_ALL || LC_CTYPE || LANG || "");
}
