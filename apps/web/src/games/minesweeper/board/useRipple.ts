import { type Cell, EXPLODED, FLAG, MINE, sameCell, type View } from "@pegbox/core/minesweeper";
import { symbolAt, type ViewModel } from "@pegbox/play/games/minesweeper";
import { useEffect, useState } from "react";

/** Milliseconds for a ripple to cross a cell, and the longest that any tile waits. */
const OPENING = { pace: 16, longest: 350 };
const ENDING = { pace: 45, longest: 1200 };
const SETTLED_MS = 2000;

/** How long a tile waits for its part in the last move's animation, if it has one. */
export type Ripple = (cell: Cell, symbol: string) => number | undefined;

interface Shown {
  readonly id: string;
  readonly view: View;
  /** The position before, while the move is being animated. */
  readonly before: View | null;
}

/** A move ripples once, as it is made: not on loading, nor as its tiles scroll back into view. */
export function useRipple({ snapshot: { id, view } }: ViewModel): Ripple {
  const [shown, setShown] = useState<Shown>({ id, view, before: null });
  if (shown.id !== id || shown.view.clicks !== view.clicks) {
    setShown({ id, view, before: shown.id === id ? shown.view : null });
  }
  useEffect(() => {
    if (shown.before === null) return;
    const timeout = setTimeout(() => setShown({ ...shown, before: null }), SETTLED_MS);
    return () => clearTimeout(timeout);
  }, [shown]);

  const from = view.last?.cell;
  return (cell, symbol) => {
    if (shown.before === null || !from) return undefined;
    const won = view.ending?.outcome === "won";
    const finale = symbol === MINE || symbol === EXPLODED || (won && symbol === FLAG);
    if (!finale && symbol === symbolAt(shown.before.rows, cell)) return undefined;
    if (sameCell(cell, from)) return symbol === FLAG || finale ? 0 : undefined;
    const { pace, longest } = finale ? ENDING : OPENING;
    const distance = Math.hypot(cell[0] - from[0], cell[1] - from[1]);
    return Math.round(Math.min((distance - 1) * pace, longest));
  };
}
