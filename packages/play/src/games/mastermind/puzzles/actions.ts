import { parseColour } from "@pegbox/core/mastermind";
import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/mastermind-puzzles";
import type { Action, KeyHelp } from "../../../frame/action.ts";
import { actionFor, COMMON_KEYS } from "../../../frame/keys/index.ts";
import { backspace, cycleColour, moveCursor } from "../screen/draft.ts";
import type { PuzzleScreen, PuzzleViewModel } from "./screen.ts";

export function puzzleKeys(): KeyHelp[] {
  return [
    { keys: t.colourKeys(), does: t.keyPlace() },
    { keys: "← →", does: t.keyMove() },
    { keys: "↑ ↓", does: t.keyCycle() },
    { keys: "Backspace", does: t.keyRemove() },
    { keys: "Enter", does: t.keyCheck() },
    { keys: "X", does: t.keyMark() },
    { keys: "! H", does: t.keyHint() },
    { keys: "Z", does: t.keyEarlier() },
    { keys: "U", does: t.keySolution() },
  ];
}

/** What can be done now, beyond entering pegs. Once it is solved, Enter is the app's to offer. */
export function puzzleActions(
  screen: PuzzleScreen,
  { mode, solved, stepNumber, stepCount, hints }: PuzzleViewModel = screen.snapshot(),
): Action[] {
  const answer = (): void => screen.setMode("answering");
  if (mode === "marking") return [{ key: "Enter", label: t.done(), run: answer }];
  if (mode === "confirming") {
    return [
      { key: COMMON_KEYS.yes, also: ["Enter"], label: t.solution(), run: screen.showSolution },
      { key: "Escape", label: common.back(), run: answer },
    ];
  }
  const isNew = !solved && stepNumber === hints;
  const onward = isNew ? common.hint() : stepNumber === 0 ? t.seeSteps() : t.nextStep();
  const offered: (Action | false)[] = [
    !solved && { key: "Enter", label: t.check(), run: () => screen.check() },
    stepNumber < stepCount && {
      key: COMMON_KEYS.hint,
      also: ["h"],
      label: onward,
      run: screen.nextStep,
    },
    stepNumber > 0 && { key: "z", label: t.earlierStep(), run: screen.earlierStep },
    !solved && { key: "x", label: t.mark(), run: () => screen.setMode("marking") },
    !solved &&
      hints < stepCount && {
        key: COMMON_KEYS.giveUp,
        label: t.solution(),
        run: () => screen.setMode("confirming"),
      },
  ];
  return offered.filter((action) => action !== false);
}

/** Takes a key, named as in `KeyboardEvent.key`. Returns whether it meant anything here. */
export function pressPuzzleKey(screen: PuzzleScreen, pressed: string): boolean {
  const key = pressed.length === 1 ? pressed.toLowerCase() : pressed;
  const run = actionFor(puzzleActions(screen), key)?.run ?? entryKey(screen, key);
  run?.();
  return run !== undefined;
}

function entryKey(screen: PuzzleScreen, key: string): (() => void) | undefined {
  const { board, mode, solved } = screen.snapshot();
  if (solved || mode === "confirming") return undefined;
  const colour = key.length === 1 ? parseColour(board, key) : undefined;
  if (colour !== undefined) return () => screen.choose(colour);
  if (key === "ArrowLeft" || key === "ArrowRight") {
    return () => screen.editDraft((draft) => moveCursor(draft, key === "ArrowLeft" ? -1 : 1));
  }
  if (mode === "marking") {
    return key === "Escape" || key === "x" ? () => screen.setMode("answering") : undefined;
  }
  if (key === "ArrowUp" || key === "ArrowDown") {
    return () => screen.editDraft((draft) => cycleColour(board, draft, key === "ArrowUp" ? -1 : 1));
  }
  return key === "Backspace" || key === "Delete" ? () => screen.editDraft(backspace) : undefined;
}
