import {
  type Cell,
  EXPLODED,
  formatCell,
  HIDDEN,
  MINE,
  type Rows,
  sameCell,
  sizeOf,
  type View,
} from "@pegbox/core/minesweeper";
import { t } from "@pegbox/messages/minesweeper-lines";
import { describeProgress } from "@pegbox/play/games/minesweeper";

/** A side up to this long is drawn whole. Of a longer one, a part is drawn. */
const LONGEST_WHOLE = 100;
const PART = 30;

const SYMBOLS: Readonly<Record<string, string>> = { [HIDDEN]: " ", [EXPLODED]: MINE, 0: "#" };

function placesOn(side: number, around: number): number[] {
  const length = side <= LONGEST_WHOLE ? side : PART;
  const first = Math.max(0, Math.min(around - (length >> 1), side - length));
  return Array.from({ length }, (_, at) => first + at);
}

/** The board with its borders and numbered axes. `textOf` may say otherwise what a cell shows. */
export function boardLines(
  rows: Rows,
  around: Cell,
  textOf: (cell: Cell) => string | undefined = () => undefined,
): string[] {
  const { width, height } = sizeOf(rows);
  const down = placesOn(height, around[0]);
  const across = placesOn(width, around[1]);
  const gutter = String(down.at(-1)).length;
  const centred = (text: string): string => text.padStart(2).padEnd(3);
  const border = `${" ".repeat(gutter)} +${"---+".repeat(across.length)}`;
  const cellText = (row: number, column: number): string => {
    const symbol = rows[row]?.charAt(column) ?? "";
    return centred(textOf([row, column]) ?? SYMBOLS[symbol] ?? symbol);
  };
  const [top = 0, left = 0] = [down[0], across[0]];
  const part = t.part({
    top,
    bottom: top + down.length - 1,
    left,
    right: left + across.length - 1,
  });
  return [
    `${" ".repeat(gutter + 2)}${across.map((column) => centred(String(column))).join(" ")}`.trimEnd(),
    border,
    ...down.flatMap((row) => [
      `${String(row).padStart(gutter)} |${across.map((column) => cellText(row, column)).join("|")}|`,
      border,
    ]),
    ...(down.length < height || across.length < width ? [part] : []),
  ];
}

/** The board, and how the game stands. */
export function positionLines(view: View, around: Cell): string[] {
  if (view.ending !== null) return boardLines(view.ending.rows, around);
  const start = view.revealed === 0 ? view.start : null;
  return [
    ...boardLines(view.rows, around, (cell) => (start && sameCell(cell, start) ? "S" : undefined)),
    ...(start ? [t.begin({ cell: formatCell(start) })] : []),
    t.standing({ mines: view.minesLeft, progress: describeProgress(view) }),
  ];
}
