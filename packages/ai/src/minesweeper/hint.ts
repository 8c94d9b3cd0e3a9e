import { ok, type Result } from "@pegbox/core";
import {
  type Cell,
  type FirstClick,
  isHidden,
  neighboursOf,
  type Position,
  sizeOf,
} from "@pegbox/core/minesweeper";
import { odds } from "@pegbox/core/minesweeper/solver";

export interface Hint {
  /** Every cell that is proved safe. Those that `reason` speaks of come first. */
  readonly safe: readonly Cell[];
  /** The best cell to try when none is safe. Null if some are, or if only mines are left. */
  readonly guess: Cell | null;
  /** The chance of a mine under `guess`; otherwise 0. */
  readonly risk: number;
  /** To highlight: the cells that `reason` is about, safe ones or the guess. */
  readonly targets: readonly Cell[];
  /** To highlight: the revealed numbers that `reason` rests on. */
  readonly numbers: readonly Cell[];
  /** To highlight: the proved mines that `reason` rests on. */
  readonly mines: readonly Cell[];
  readonly reason: string;
  /** False past the work limit: `risk` is then an estimate, and a safe cell may have been missed. */
  readonly exact: boolean;
}

/** What the game knows of its first move. A `View`'s rules and start cell give both. */
export interface Opening {
  readonly firstClick?: FirstClick;
  readonly start?: Cell | null;
}

/** Refuses a position that no layout fits. */
export function hint(position: Position, { start }: Opening = {}): Result<Hint> {
  const found = odds(position);
  if (!found.ok) return found;
  const { mineProbability, exact } = found.value;
  const cells = mineProbability
    .flatMap((chances, row) =>
      chances.map((risk, column) => ({ risk: risk ?? 1, cell: [row, column] as Cell })),
    )
    .filter(({ risk }) => risk < 1)
    .sort((a, b) => a.risk - b.risk);
  const safe = cells.filter(({ risk }) => risk === 0).map(({ cell }) => cell);
  if (start && isHidden(position.rows[start[0]]?.[start[1]])) safe.unshift(start);
  const targets = safe.length > 0 ? safe.slice(0, 1) : cells.slice(0, 1).map(({ cell }) => cell);
  const numbers = targets
    .flatMap((cell) => neighboursOf(sizeOf(position.rows), cell))
    .filter(([row, column]) => !isHidden(position.rows[row]?.[column]));
  const guess = safe.length > 0 ? null : (targets[0] ?? null);
  const reason = guess
    ? "No cell is proved safe, and this one is the safest."
    : "No layout puts a mine there.";
  return ok({
    safe,
    guess,
    risk: guess ? (cells[0]?.risk ?? 0) : 0,
    targets,
    numbers,
    mines: [],
    reason,
    exact,
  });
}
