import type { Rules } from "@pegbox/core/mastermind";
import type { Size } from "../../../frame/screen/terminal.ts";
import { type Scale, SMALL } from "./pegs.ts";

/** The row's number, and the pointer before it. */
export const GUTTER = 5;
export const GAP = 2;
const SIDE = { least: 32, most: 44 };
/** The rims above, below, and under the shield. */
const RIMS = 3;
/** More turns than this scroll, even where they could be squeezed in. */
const MOST_ROWS_WORTH_SHRINKING_FOR = 12;

const SLIM: Scale = { width: 3, height: 1 };
const SCALES: readonly Scale[] = [
  { width: 8, height: 3 },
  { width: 6, height: 2 },
  { width: 6, height: 1 },
  SMALL,
];

/** How the board, the palette and the side panel share the room. */
export interface Fit {
  readonly peg: Scale;
  readonly palettePeg: Scale;
  /** Whether the key pegs are drawn as well as counted. */
  readonly keyPegs: boolean;
  readonly trayWidth: number;
  /** Rows in sight at once. */
  readonly rows: number;
  readonly sideWidth: number;
}

/** The largest pegs with which the game fits. */
export function fitGame(rules: Rules, room: Size): Fit {
  const worth = Math.min(rules.turns, MOST_ROWS_WORTH_SHRINKING_FOR);
  const fits = [
    ...SCALES.map((peg) => fitWith(rules, room, peg, true)),
    fitWith(rules, room, SMALL, false),
  ];
  const roomy = fits.find(
    (fit) => fit.sideWidth >= SIDE.least && (fit.peg.height === 1 || fit.rows >= worth),
  );
  return roomy ?? fitWith(rules, room, SLIM, false);
}

function fitWith(rules: Rules, room: Size, peg: Scale, keyPegs: boolean): Fit {
  const trayWidth = (keyPegs ? 2 * rules.pegs + 1 : 0) + (rules.pegs > 9 ? 7 : 6);
  const boardWidth = GUTTER + rules.pegs * peg.width + trayWidth + 2;
  const widths = [6, 4, 3] as const;
  const width = widths.find((each) => each * rules.colours <= Math.max(boardWidth, 41)) ?? 3;
  const paletteHeight = width === 3 ? 1 : 2;
  const rows = Math.floor((room.rows - RIMS - (paletteHeight + 1)) / peg.height) - 1;
  const left = Math.max(boardWidth, width * rules.colours);
  return {
    peg,
    palettePeg: { width, height: paletteHeight },
    keyPegs,
    trayWidth,
    rows: Math.max(1, Math.min(rows, rules.turns)),
    sideWidth: Math.min(room.columns - left - GAP, SIDE.most),
  };
}
