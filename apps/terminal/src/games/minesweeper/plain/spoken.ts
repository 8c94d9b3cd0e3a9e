import {
  type Cell,
  FLAG,
  formatCell,
  isHidden,
  neighboursOf,
  type Rows,
  type Rules,
  sizeOf,
  type View,
} from "@pegbox/core/minesweeper";
import { t as lines } from "@pegbox/messages/minesweeper-lines";
import { t } from "@pegbox/messages/minesweeper-spoken";
import {
  describePlace,
  describeProgress,
  describeRisk,
  describeSymbol,
  percentOf,
  ruleFacts,
  symbolAt,
} from "@pegbox/play/games/minesweeper";

/** More than this is too much to hold in the ear, so a list is cut and says so. */
const MOST_NUMBERS = 20;
const MOST_RUNS = 100;
const MOST_CHANCES = 5;
const MOST_CELLS = 6;

export function speakRules(rules: Rules): string {
  const [level = "", , ...rest] = ruleFacts(rules);
  return lines.rules({ facts: [level, t.size(rules), ...rest] });
}

/** How the game stands, without the board. */
export function speakStanding(view: View): string[] {
  if (view.ending !== null) return [];
  const start = view.revealed === 0 ? view.start : null;
  return [
    ...(start ? [t.begin({ place: describePlace(start) })] : []),
    lines.standing({ mines: view.minesLeft, progress: describeProgress(view) }),
  ];
}

/** A row or a column, with like cells taken together. */
export function speakLine(rows: Rows, way: "row" | "column", at: number): string {
  const symbols = way === "row" ? (rows[at] ?? "") : rows.map((row) => row.charAt(at)).join("");
  const runs = [...symbols.matchAll(/(.)\1*/g)].map(({ 0: run, index }) =>
    t.run({
      way,
      cells: run.length,
      from: index,
      to: index + run.length - 1,
      symbol: describeSymbol(run.charAt(0)),
    }),
  );
  const line = t.line({ way, at, runs: runs.slice(0, MOST_RUNS).join("; ") });
  return runs.length > MOST_RUNS ? t.cutShort({ line }) : line;
}

function cellsOf(rows: Rows): Cell[] {
  return rows.flatMap((symbols, row) => Array.from(symbols, (_, column): Cell => [row, column]));
}

/** The numbers that still have hidden neighbours without a flag: in one row, or those nearest a cell. */
export function speakNumbers(rows: Rows, near: Cell, onlyRow?: number): string[] {
  const size = sizeOf(rows);
  const distance = ([row, column]: Cell): number => Math.hypot(row - near[0], column - near[1]);
  const open = cellsOf(rows)
    .filter((cell) => (onlyRow ?? cell[0]) === cell[0] && /[1-8]/.test(symbolAt(rows, cell)))
    .map((cell) => {
      const covered = neighboursOf(size, cell).filter((other) => isHidden(symbolAt(rows, other)));
      const hidden = covered.filter((other) => symbolAt(rows, other) !== FLAG);
      return { cell, hidden, flags: covered.length - hidden.length };
    })
    .filter(({ hidden }) => hidden.length > 0);
  if (open.length === 0) return [t.noNumbers()];
  const nearest = new Set(
    open.toSorted((a, b) => distance(a.cell) - distance(b.cell)).slice(0, MOST_NUMBERS),
  );
  return [
    ...open
      .filter((one) => nearest.has(one))
      .map(({ cell, hidden, flags }) =>
        t.number({
          symbol: symbolAt(rows, cell),
          place: describePlace(cell),
          flags,
          hidden: hidden.length,
          cells: hidden.map(formatCell).join("; "),
        }),
      ),
    ...(open.length > nearest.size ? [t.moreNumbers({ more: open.length - nearest.size })] : []),
  ];
}

/** The hidden cells by their chance of a mine: the safest few chances, and the sure mines. */
export function speakOdds(
  rows: Rows,
  chanceAt: (cell: Cell) => number | undefined,
  exact: boolean,
): string[] {
  const groups = new Map<number, Cell[]>();
  for (const cell of cellsOf(rows)) {
    const chance = chanceAt(cell);
    if (chance === undefined || (chance === 1 && symbolAt(rows, cell) === FLAG)) continue;
    const rounded = percentOf(chance) / 100;
    if (!groups.has(rounded)) groups.set(rounded, []);
    groups.get(rounded)?.push(cell);
  }
  return [...groups]
    .sort(([a], [b]) => a - b)
    .filter(([chance], rank) => rank < MOST_CHANCES || chance === 1)
    .map(([chance, cells]) =>
      t.chance({
        risk: describeRisk(chance, exact),
        cells: cells.slice(0, MOST_CELLS).map(formatCell).join("; "),
        more: Math.max(0, cells.length - MOST_CELLS),
      }),
    );
}
