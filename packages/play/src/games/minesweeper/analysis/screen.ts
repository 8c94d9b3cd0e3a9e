import { messageOf, ok, type Result, refuse } from "@pegbox/core";
import { type Cell, type Size, sameCell, sizeOf } from "@pegbox/core/minesweeper";
import { type JobRunner, messageOfError } from "../../../frame/jobRunner.ts";
import { createSignal, type Observable } from "../../../frame/signal.ts";
import type { Store } from "../../../frame/store.ts";
import { chanceOn, nearestOn, withSymbol } from "../diagram/index.ts";
import type { AnalysisJobs } from "./jobs/index.ts";
import {
  EXAMPLE,
  formatSketch,
  lastSketch,
  readSketch,
  resized,
  SKETCH_RANGES,
  type Sketch,
  type SketchReading,
} from "./sketch.ts";
import { type AnalysisState, type AnalysisViewModel, viewModelOf } from "./viewModel.ts";

const MOST_UNDONE = 500;

export interface AnalysisScreen extends Observable<AnalysisViewModel> {
  /** Puts the cursor on a cell, and so asks about it. */
  select(cell: Cell): void;
  /** Goes to the next safe cell, or else to the best guess. */
  hint(): void;
  /** A number, `HIDDEN` or `FLAG`. */
  write(cell: Cell, symbol: string): void;
  resize(size: Size): void;
  /** It is brought within its range. */
  setMines(mines: number | null): void;
  replace(sketch: Sketch): void;
  /** Takes a pasted position. One that cannot be read changes nothing but the remark. */
  paste(text: string): Result<unknown>;
  undo(): void;
  saved(): Promise<void>;
  /** Resolves when all is worked out. */
  settled(): Promise<void>;
}

/** Opens on the given position, from which Undo leads back to the one that was analysed last. */
export async function openAnalysis(
  store: Store,
  runner: JobRunner<AnalysisJobs>,
  given?: SketchReading,
): Promise<AnalysisScreen> {
  const recalled = readSketch(await lastSketch.recall(store));
  const last = recalled.ok ? recalled.value.sketch : EXAMPLE;
  const first = given ?? { sketch: last, note: null };
  const fresh = { analysis: null, explained: null };
  let state: AnalysisState = {
    ...fresh,
    sketch: first.sketch,
    earlier: formatSketch(first.sketch) === formatSketch(last) ? [] : [last],
    cursor: [0, 0],
    steered: false,
    remark: first.note && { tone: "info", message: first.note },
  };
  const signal = createSignal(viewModelOf(state));
  let saving = lastSketch.remember(store, formatSketch(first.sketch));
  let working = Promise.resolve();

  function update(change: Partial<AnalysisState>): void {
    state = { ...state, ...change };
    signal.set(viewModelOf(state));
    working = working.then(catchUp);
  }

  // Cancelling a job would end its worker at every key, so each finishes, and a stale answer is dropped.
  async function catchUp(): Promise<void> {
    const { sketch, analysis, cursor, steered, explained } = state;
    const answer = (change: Partial<AnalysisState>): void => {
      if (state.sketch === sketch) update(change);
    };
    if (sketch.mines === null) return;
    const position = { rows: sketch.rows, mines: sketch.mines };
    const chance = steered ? chanceOn(signal.snapshot(), cursor) : undefined;
    try {
      if (analysis === null) answer({ analysis: await runner.run("analyse", position) });
      else if ((chance === 0 || chance === 1) && !(explained && sameCell(explained.cell, cursor))) {
        const deduction = await runner.run("explain", { position, cell: cursor });
        answer({ explained: { cell: cursor, deduction } });
      }
    } catch (error) {
      answer({ analysis: refuse("failed", messageOfError(error)) });
    }
  }

  function show(sketch: Sketch, earlier: readonly Sketch[]): void {
    const cursor = nearestOn(sizeOf(sketch.rows), state.cursor);
    update({ ...fresh, sketch, earlier, cursor, remark: null });
    saving = saving.then(async () => {
      if (state.sketch === sketch) await lastSketch.remember(store, formatSketch(sketch));
    });
  }

  function replace(sketch: Sketch): void {
    if (formatSketch(sketch) === formatSketch(state.sketch)) return;
    show(sketch, [...state.earlier.slice(1 - MOST_UNDONE), state.sketch]);
  }

  const select = (cell: Cell): void => update({ cursor: cell, steered: true, remark: null });

  update({});
  return {
    snapshot: signal.snapshot,
    subscribe: signal.subscribe,
    select,
    replace,
    async hint() {
      // A key may come before the analysis does.
      if (state.analysis === null) await working;
      if (!state.analysis?.ok) return;
      const { safe, plainest, advice } = state.analysis.value;
      const at = state.steered ? safe.findIndex((cell) => sameCell(cell, state.cursor)) : -1;
      const next = at < 0 ? (plainest?.cell ?? advice?.guess) : safe[(at + 1) % safe.length];
      if (next) select(next);
    },
    write(cell, symbol) {
      select(cell);
      replace({ ...state.sketch, rows: withSymbol(state.sketch.rows, cell, symbol) });
    },
    resize: (size) => replace({ ...state.sketch, rows: resized(state.sketch.rows, size) }),
    setMines: (mines) =>
      replace({ ...state.sketch, mines: mines === null ? null : withinRange(mines) }),
    paste(text) {
      const reading = readSketch(text);
      if (!reading.ok) {
        update({ remark: { tone: "refusal", message: messageOf(reading.error) } });
        return reading;
      }
      const { sketch, note } = reading.value;
      replace(sketch);
      update({ steered: false, remark: note && { tone: "info", message: note } });
      return ok(sketch);
    },
    undo() {
      const sketch = state.earlier.at(-1);
      if (sketch !== undefined) show(sketch, state.earlier.slice(0, -1));
    },
    saved: () => saving,
    async settled() {
      for (let last: unknown; last !== working; await last) last = working;
    },
  };
}

function withinRange(mines: number): number {
  const { least, most } = SKETCH_RANGES.mines;
  return Math.max(least, Math.min(Math.round(mines), most));
}
