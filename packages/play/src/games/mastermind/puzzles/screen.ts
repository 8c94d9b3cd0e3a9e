import { messageOf } from "@pegbox/core";
import {
  type Board,
  type Code,
  type Colour,
  fitsRow,
  formatFeedback,
  palette,
  type Row,
  score,
} from "@pegbox/core/mastermind";
import type { Level } from "@pegbox/core/mastermind/deduction";
import type { Message } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/mastermind-puzzles";
import type { Remark } from "../../../frame/action.ts";
import { reasonOf } from "../../../frame/jobRunner.ts";
import { createSignal, type Observable } from "../../../frame/signal.ts";
import type { Store } from "../../../frame/store.ts";
import { codeOf, type Draft, emptyDraft, moveCursor, placePeg } from "../screen/draft.ts";
import { type PuzzleChoice, recipeOf } from "./choice.ts";
import { noteSolved, type Standing, standingOf } from "./overview.ts";
import { forgetWork, recallWork, saveWork, type Work } from "./saved.ts";
import { notesAfter, type WordedStep } from "./steps.ts";

export interface WordedPuzzle {
  readonly rows: readonly Row[];
  readonly code: Code;
  readonly steps: readonly WordedStep[];
}

interface UiState extends Omit<Work, "pegs"> {
  readonly draft: Draft;
  readonly standing: Standing;
  readonly mode: "answering" | "marking" | "confirming";
  /** The step in view, from 1. None is at 0. */
  readonly stepNumber: number;
  /** The row that the answer just checked does not fit. */
  readonly misfit: number | null;
  readonly remark: Remark | null;
  readonly warning: string | null;
}

export interface PuzzleViewModel extends UiState {
  readonly choice: PuzzleChoice;
  readonly board: Board;
  readonly level: Level;
  readonly rows: readonly Row[];
  readonly solved: boolean;
  readonly prompt: string;
  readonly step: WordedStep | null;
  /** What is lit: the row that an answer does not fit, or else the step. */
  readonly lighting: Pick<WordedStep, "rows" | "lit"> | null;
  readonly stepCount: number;
  readonly notes: ReturnType<typeof notesAfter>;
}

export interface PuzzleScreen extends Observable<PuzzleViewModel> {
  /** Puts a peg in the answer or, while marking, crosses its colour out. */
  choose(colour: Colour): void;
  editDraft(edit: (draft: Draft) => Draft): void;
  /** Crosses a colour out of a place, or puts it back. */
  cross(place: number, colour: Colour): void;
  setMode(mode: UiState["mode"]): void;
  /** Checks the code given, or else the answer on the board. */
  check(code?: Code): void;
  nextStep(): void;
  earlierStep(): void;
  /** Goes to the last step. */
  showSolution(): void;
  /** Resolves once all is saved. */
  settled(): Promise<void>;
}

/** A puzzle as it was left. One that has been solved opens solved, with its steps to read. */
export async function openPuzzleScreen(
  store: Store,
  choice: PuzzleChoice,
  puzzle: WordedPuzzle,
): Promise<PuzzleScreen> {
  const { board, level } = recipeOf(choice);
  const { rows, steps, code: solution } = puzzle;
  const [work, standing] = await Promise.all([
    recallWork(store, choice),
    standingOf(store, choice),
  ]);
  const filled = (pegs: Draft["pegs"]): Draft => ({
    ...emptyDraft(board),
    pegs,
    cursor: pegs.includes(null) ? pegs.indexOf(null) : board.pegs,
  });
  const hints = Math.min(work.hints, steps.length);
  let ui: UiState = {
    draft: filled(standing === "open" ? work.pegs : [...solution]),
    crossed: work.crossed,
    hints,
    misses: work.misses,
    standing,
    mode: "answering",
    stepNumber: hints,
    misfit: null,
    remark: null,
    warning: null,
  };
  const signal = createSignal(viewModelOf());
  let saving = Promise.resolve();

  function viewModelOf(): PuzzleViewModel {
    const { misfit } = ui;
    const step = steps[ui.stepNumber - 1] ?? null;
    return {
      ...ui,
      choice,
      board,
      level,
      rows,
      solved: ui.standing !== "open",
      prompt: promptOf(ui),
      step,
      lighting:
        misfit === null
          ? step
          : { rows: [misfit], lit: ui.draft.pegs.map((_, place) => [misfit, place]) },
      stepCount: steps.length,
      notes: notesAfter(steps.slice(0, ui.stepNumber), palette(board), ui.crossed),
    };
  }

  function show(changes: Partial<UiState>): void {
    ui = { ...ui, ...changes };
    signal.set(viewModelOf());
  }

  function update(changes: Partial<UiState>): void {
    const before = ui;
    const mode = ui.mode === "confirming" ? "answering" : ui.mode;
    show({ remark: null, misfit: null, mode, ...changes });
    if (
      before.standing === "open" &&
      JSON.stringify(workOf(before)) !== JSON.stringify(workOf(ui))
    ) {
      save(() => saveWork(store, choice, workOf(ui)));
    }
  }

  function save(write: () => Promise<void>): void {
    saving = saving
      .then(write)
      .catch((error: unknown) => show({ warning: t.notSaved({ reason: reasonOf(error) }) }));
  }

  function refuse(message: Message): void {
    update({ remark: { tone: "refusal", message } });
  }

  function cross(place: number, colour: Colour): void {
    const before = ui.crossed[place] ?? "";
    const after = before.includes(colour) ? before.replace(colour, "") : before + colour;
    update({ crossed: ui.crossed.with(place, after) });
  }

  function goToStep(stepNumber: number): void {
    const isLast = stepNumber === steps.length && ui.standing === "open";
    const remark: Remark = { tone: "info", message: m.lastStep({ code: solution }) };
    update({ stepNumber, hints: Math.max(ui.hints, stepNumber), remark: isLast ? remark : null });
  }

  function win(): void {
    const standing = ui.hints + ui.misses === 0 ? "unaided" : "helped";
    update({ standing, draft: filled([...solution]), mode: "answering", stepNumber: 0 });
    save(async () => {
      await noteSolved(store, choice, standing);
      await forgetWork(store, choice);
    });
  }

  return {
    snapshot: signal.snapshot,
    subscribe: signal.subscribe,
    cross,
    choose(colour) {
      if (ui.standing !== "open") return;
      if (ui.mode === "marking") return cross(ui.draft.cursor, colour);
      const placed = placePeg(board, ui.draft, colour);
      if (placed.ok) update({ draft: placed.value });
      else refuse(messageOf(placed.error));
    },
    editDraft(edit) {
      if (ui.standing === "open") update({ draft: edit(ui.draft) });
    },
    setMode: (mode) =>
      update({ mode, draft: mode === "marking" ? moveCursor(ui.draft, 0) : ui.draft }),
    check(given) {
      const code = given ?? codeOf(ui.draft);
      if (ui.standing !== "open") return;
      if (code === null) return refuse(m.unfinished());
      const misfit = rows.findIndex((row) => !fitsRow(code, row));
      const row = rows[misfit];
      if (row === undefined) return win();
      const would = formatFeedback(score(code, row.guess));
      const message = m.misfit({ row: misfit + 1, would, has: formatFeedback(row.feedback) });
      const draft = { ...filled([...code]), cursor: 0 };
      update({ draft, misfit, misses: ui.misses + 1, remark: { tone: "refusal", message } });
    },
    nextStep: () => goToStep(Math.min(ui.stepNumber + 1, steps.length)),
    earlierStep: () => goToStep(Math.max(ui.stepNumber - 1, 0)),
    showSolution: () => goToStep(steps.length),
    settled: () => saving,
  };
}

function workOf({ draft, crossed, hints, misses }: UiState): Work {
  return { pegs: draft.pegs, crossed, hints, misses };
}

function promptOf({ standing, mode, draft }: UiState): string {
  if (standing !== "open") return t.solved({ unaided: standing === "unaided" });
  if (mode === "marking") return t.marking({ place: draft.cursor + 1 });
  return mode === "confirming" ? t.confirmSolution() : t.findCode();
}
