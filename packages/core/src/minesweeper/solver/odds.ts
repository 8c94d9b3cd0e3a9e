import { ok, type Result, refuse } from "../../result.ts";
import { eachNeighbour } from "../cell.ts";
import { isHidden, type Position } from "../position.ts";
import { sizeOf } from "../rows.ts";

export interface Odds {
  /** Null for a revealed cell. Only a proof gives exactly 0 or 1. */
  readonly mineProbability: readonly (readonly (number | null)[])[];
  /** False past the work limit, where the figures between 0 and 1 are estimates. */
  readonly exact: boolean;
}

const WORK_LIMIT = 300_000;

/** Each hidden cell's chance of a mine. Refuses a position that no layout fits. */
export function odds({ rows, mines }: Position): Result<Odds> {
  const size = sizeOf(rows);
  const symbols = [...rows.join("")];
  const chance = symbols.map((symbol): number | null => (isHidden(symbol) ? -1 : null));
  const clues = symbols.flatMap((symbol, index) => {
    const cells: number[] = [];
    if (!isHidden(symbol)) eachNeighbour(size, index, (near) => chance[near] && cells.push(near));
    return isHidden(symbol) ? [] : [{ cells, need: Number(symbol) }];
  });
  for (let changed = true; changed; ) {
    changed = false;
    for (const clue of clues) {
      clue.need -= clue.cells.filter((cell) => chance[cell] === 1).length;
      clue.cells = clue.cells.filter((cell) => chance[cell] === -1);
      if (clue.need < 0 || clue.need > clue.cells.length) return NO_LAYOUT;
      if (clue.need > 0 && clue.need < clue.cells.length) continue;
      for (const cell of clue.cells) chance[cell] = Math.sign(clue.need);
      changed ||= clue.cells.length > 0;
    }
  }
  const edge = [...new Set(clues.flatMap((clue) => clue.cells))];
  const touching = edge.map((cell) => clues.filter((clue) => clue.cells.includes(cell)));
  const left = mines - chance.filter((value) => value === 1).length;
  const inner = chance.filter((value) => value === -1).length - edge.length;
  const logWays = [0];
  for (let k = 1; k <= Math.min(left, inner); k++) {
    logWays.push(logWays[k - 1]! + Math.log((inner - k + 1) / k));
  }
  const mined = new Map<number, number>();
  const chosen: number[] = [];
  let [work, total, innerMines, base] = [0, 0, 0, Number.NaN];
  function place(at: number): void {
    if (work++ > WORK_LIMIT || at > 1000) return;
    if (at === edge.length) {
      const ways = logWays[left - chosen.length];
      if (ways === undefined) return;
      if (total === 0) base = ways;
      const weight = Math.exp(ways - base);
      total += weight;
      innerMines += (weight * (left - chosen.length)) / (inner || 1);
      for (const cell of chosen) mined.set(cell, (mined.get(cell) ?? 0) + weight);
      return;
    }
    const open = touching[at]!.map((clue) => clue.cells.filter((c) => edge.indexOf(c) > at).length);
    if (touching[at]!.every((clue, i) => clue.need <= open[i]!)) place(at + 1);
    if (touching[at]!.some((clue, i) => clue.need === 0 || clue.need > open[i]! + 1)) return;
    for (const clue of touching[at]!) clue.need--;
    chosen.push(edge[at]!);
    place(at + 1);
    chosen.pop();
    for (const clue of touching[at]!) clue.need++;
  }
  place(0);
  const exact = work <= WORK_LIMIT && edge.length <= 1000;
  if (exact && total === 0) return NO_LAYOUT;
  const onEdge = new Set(edge);
  const flat = chance.map((value, cell) => {
    if (value !== -1) return value;
    if (!exact) return Math.min(0.999, Math.max(0.001, left / (inner + edge.length)));
    return (onEdge.has(cell) ? (mined.get(cell) ?? 0) : innerMines) / total;
  });
  const mineProbability = rows.map((_, row) =>
    flat.slice(row * size.width, (row + 1) * size.width),
  );
  return ok({ mineProbability, exact });
}

const NO_LAYOUT = refuse("no-layout", "No layout fits this position.");
