import type { Drill } from "@pegbox/ai/minesweeper/drills";
import {
  type Cell,
  cellAt,
  FLAG,
  HIDDEN,
  isHidden,
  sameCell,
  sizeOf,
} from "@pegbox/core/minesweeper";
import { m, t } from "@pegbox/messages/minesweeper-drills";
import { DOUBLE_PRESS_MS } from "../../../frame/doublePress.ts";
import { reasonOf } from "../../../frame/jobRunner.ts";
import { createSignal, type Observable } from "../../../frame/signal.ts";
import { symbolAt } from "../screen/cells.ts";
import { elapsed } from "../screen/timer.ts";
import type { Round } from "./saved.ts";
import {
  type Deal,
  type DrillState,
  type DrillViewModel,
  includesCell,
  viewModelOf,
} from "./viewModel.ts";

/** A solved position stays up for longer than a double press, which so cannot fall on the next. */
const LINGER_MS = DOUBLE_PRESS_MS + 150;

export interface DrillScreen extends Observable<DrillViewModel> {
  /** Starts the clock, or goes on from a position that is done with. */
  goOn(): void;
  /** Stops the clock and covers the position. */
  pause(): void;
  steer(cell: Cell): void;
  /** Without a cell, these act at the cursor. */
  open(cell?: Cell): void;
  flag(cell?: Cell): void;
  /** Shows the reason, which counts as a miss. */
  showReason(): void;
  /** Resolves when all is saved. */
  settled(): Promise<void>;
  close(): Promise<void>;
}

export function createDrillScreen(
  deal: Deal,
  round: Round,
  save: (round: Round) => Promise<void>,
): DrillScreen {
  let state: DrillState = {
    ...round,
    since: null,
    over: false,
    cursor: startOf(deal.drills[round.at] as Drill),
    steered: false,
    refusal: null,
    warning: null,
  };
  const signal = createSignal(viewModelOf(deal, state));
  const now = signal.snapshot;
  let saving = Promise.resolve();
  let lingering: ReturnType<typeof setTimeout> | undefined;

  function show(change: Partial<DrillState>): void {
    state = { ...state, refusal: null, ...change };
    signal.set(viewModelOf(deal, state));
  }

  function keep(change: Partial<DrillState>): void {
    show({ clock: elapsed(now().timer), since: state.since && Date.now(), ...change });
    const { at, results, found, flags, miss, clock } = state;
    saving = saving
      .then(() => save({ at, results, found, flags, miss, clock }))
      .catch((error) => show({ warning: t.unsaved({ why: reasonOf(error) }) }));
  }

  function finish(solved: boolean, change: Partial<DrillState>): void {
    keep({ ...change, results: [...state.results, solved], since: null });
    if (solved) lingering = setTimeout(goOn, LINGER_MS);
  }

  function goOn(): void {
    const { stage } = now();
    if (stage === "playing" || stage === "over") return;
    clearTimeout(lingering);
    const at = state.results.length;
    const next = deal.drills[at];
    if (stage === "waiting") show({ since: Date.now() });
    else if (next === undefined) show({ over: true });
    else keep({ at, found: [], flags: [], miss: null, since: Date.now(), cursor: startOf(next) });
  }

  function pause(): void {
    if (now().stage === "solved") goOn();
    if (now().stage === "playing") keep({ since: null });
  }

  /** Moves the cursor, and says whether the cell is one that can still be played. */
  function reach(cell: Cell, pointed: boolean): boolean {
    if (now().stage !== "playing") return false;
    const isOpen = !isHidden(symbolAt(now().rows, cell)) || includesCell(state.found, cell);
    show({ cursor: cell, steered: !pointed, refusal: isOpen ? m.alreadyOpen() : null });
    return !isOpen;
  }

  return {
    snapshot: now,
    subscribe: signal.subscribe,
    goOn,
    pause,
    steer: (cursor) => show({ cursor, steered: true }),
    open(pointed) {
      const cell = pointed ?? state.cursor;
      if (!reach(cell, pointed !== undefined)) return;
      const { drill, rows } = now();
      const found = [...state.found, cell];
      if (symbolAt(rows, cell) === FLAG) show({ refusal: m.flagged() });
      else if (!includesCell(drill.safe, cell)) finish(false, { miss: cell });
      else if (found.length < drill.reasons.length) keep({ found });
      else finish(true, { found });
    },
    flag(pointed) {
      const cell = pointed ?? state.cursor;
      if (!reach(cell, pointed !== undefined)) return;
      const others = state.flags.filter((other) => !sameCell(other, cell));
      if (symbolAt(now().drill.position.rows, cell) !== HIDDEN) show({ refusal: m.provedFlag() });
      else keep({ flags: others.length < state.flags.length ? others : [...others, cell] });
    },
    showReason() {
      if (now().stage === "playing") finish(false, {});
    },
    settled: () => saving,
    close() {
      pause();
      return saving;
    },
  };
}

/** The open cell nearest the middle, or the old guess. A stray key there is no miss. */
function startOf({ position: { rows }, guessed }: Drill): Cell {
  const size = sizeOf(rows);
  const [row, column] = guessed ?? [size.height / 2, size.width / 2];
  const distance = (cell: Cell): number => Math.hypot(cell[0] - row, cell[1] - column);
  return [...rows.join("")]
    .flatMap((symbol, index) => (isHidden(symbol) ? [] : [cellAt(size, index)]))
    .reduce((nearest, cell) => (distance(cell) < distance(nearest) ? cell : nearest));
}
