import type { Rules } from "@pegbox/core/mastermind";
import type { Size } from "../../../frame/screen/terminal.ts";
import { type Scale, SMALL } from "./pegs.ts";

/** The row's number, and the pointer before it. */
export const GUTTER = 5;
export const GAP = 2;
const SIDE = { least: 32, most: 66 };
/** From this width the side panel has room for the coach during play. */
const COACHED_WIDTH = 46;
/** The rims above, below, and under the shield. */
const RIMS = 3;
/** More turns than this scroll, even where smaller pegs would show them all. */
const MOST_ROWS_WORTH_SHRINKING_FOR = 9;

const SLIM: Scale = { width: 3, height: 1 };
const SCALES: readonly Scale[] = [
  { width: 7, height: 3 },
  { width: 6, height: 2 },
  { width: 6, height: 1 },
  SMALL,
];

/** How the board, the palette and the side panel share the room. */
export interface Fit {
  readonly peg: Scale;
  readonly palettePeg: Scale;
  /** The palette stands under the side panel, and leaves the whole height to the board. */
  readonly paletteBeside: boolean;
  /** Whether the key pegs are drawn as well as counted. */
  readonly keyPegs: boolean;
  readonly trayWidth: number;
  /** Rows in sight at once. */
  readonly rows: number;
  readonly sideWidth: number;
  /** Where the coach follows play, if anywhere. */
  readonly coach: "none" | "side" | "column";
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
  const rowsOver = (palette: number): number =>
    Math.floor((room.rows - RIMS - palette) / peg.height) - 1;
  const beside = room.columns - boardWidth - GAP;
  const paletteBeside =
    peg.height === 3 &&
    rowsOver(4) < rules.turns &&
    Math.min(beside, SIDE.most) >= 6 * rules.colours;
  const palettePeg = paletteScale(rules, peg, paletteBeside ? beside : Math.max(boardWidth, 41));
  const left = Math.max(boardWidth, paletteBeside ? 0 : palettePeg.width * rules.colours);
  const spare = room.columns - left - GAP;
  const half = Math.floor((spare - GAP) / 2);
  const twoColumns = half >= COACHED_WIDTH + 10;
  const sideWidth = Math.min(twoColumns ? half : spare, SIDE.most);
  return {
    peg,
    palettePeg,
    paletteBeside,
    keyPegs,
    trayWidth,
    rows: Math.max(1, Math.min(rowsOver(paletteBeside ? 0 : palettePeg.height + 1), rules.turns)),
    sideWidth,
    coach: twoColumns ? "column" : sideWidth >= COACHED_WIDTH ? "side" : "none",
  };
}

function paletteScale({ colours }: Rules, peg: Scale, room: number): Scale {
  if (peg.height === 3 && 6 * colours <= room) return { width: 6, height: peg.height };
  return 4 * colours <= room ? SMALL : SLIM;
}
