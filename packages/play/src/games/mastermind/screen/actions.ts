import { parseColour } from "@pegbox/core/mastermind";
import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/mastermind-screen";
import type { Action, KeyHelp } from "../../../frame/action.ts";
import { actionFor, COMMON_KEYS } from "../../../frame/keys/index.ts";
import { backspace, cycleColour, moveCursor } from "./draft.ts";
import { GUESS_CHECKS } from "./guessCheck.ts";
import type { MastermindScreen } from "./screen.ts";
import { mayMend, type Task, type ViewModel } from "./viewModel.ts";

export const BREAKER_KEYS: readonly KeyHelp[] = [
  { keys: t.colourKeys(), does: t.keyPlacePeg() },
  { keys: "← →", does: t.keyMoveAlongRow() },
  { keys: "↑ ↓", does: t.keyChangePegColour() },
  { keys: "Backspace", does: t.keyTakePegOut() },
  { keys: "Enter", does: t.keySubmit() },
  { keys: "Space", does: t.keyHoldPegNextRow() },
  { keys: "L", does: t.keyRecallLastRowAgain() },
  { keys: "X", does: t.keyMarkColoursRuledOut() },
  { keys: "F", does: t.keyFillRow() },
  { keys: "! H", does: t.keyHint() },
  { keys: "J", does: t.keyNextReason() },
  { keys: "A", does: t.keyCheck() },
  { keys: "Z", does: t.keyRetry() },
  { keys: "I", does: t.keyOddsCodesLeftAnd() },
  { keys: "U", does: common.giveUp() },
];

/** Both apps use these keys. The letters R G B Y P W C M O T are taken by the colours. */
export const MASTERMIND_KEYS: readonly KeyHelp[] = [
  ...BREAKER_KEYS,
  { keys: "Y Enter", does: t.keyConfirm() },
  { keys: "K", does: t.keySettingKeepCodeIn() },
  { keys: t.keyPegKeys(), does: t.keyAnsweringAddKeyPeg() },
  { keys: "0", does: t.keyAnsweringNoKeyPegs() },
  { keys: "D", does: t.keyAnsweringPlayDifferentGuess() },
  { keys: t.editKeys(), does: t.keyAnsweringEditAnEarlier() },
  { keys: "S", does: t.keyAnsweringShowCode() },
  { keys: "Esc", does: common.back() },
];

const SUBMIT_LABELS: Readonly<Partial<Record<Task, string>>> = {
  set: t.hideCode(),
  guess: t.guess(),
  swap: t.playThis(),
  show: t.showCode(),
  answer: t.answer(),
  mend: t.mendRow(),
  between: t.nextGame(),
};

/** What can be done now, beyond entering pegs. The one that submits, if any, comes first. */
export function actionsOf(
  screen: MastermindScreen,
  viewModel: ViewModel = screen.snapshot(),
): Action[] {
  const { task, round, snapshot, reasons } = viewModel;
  const back = (label: string): Action => ({ key: "Escape", label, run: screen.back });
  const submit = (label: string): Action => ({ key: "Enter", label, run: screen.submit });
  const yes = (label: string): Action => ({
    ...submit(label),
    key: COMMON_KEYS.yes,
    also: ["Enter"],
  });
  if (snapshot.sending && round.phase !== "over") return [];
  if (viewModel.confirming) {
    if (task === "guess") return [yes(t.playAnyway()), back(common.back())];
    return [yes(viewModel.answering ? t.confirmEnd() : t.confirmCorrection()), back(common.back())];
  }
  if (viewModel.resigning) return [yes(common.giveUp()), back(t.playOn())];
  if (viewModel.marking) return [submit(t.done())];

  const submitLabel = SUBMIT_LABELS[task];
  const guessing = task === "guess";
  const owesAnswers = mayMend(viewModel);
  const lastRow = round.rows.length - 1;
  const detoured =
    task === "swap" ||
    (task === "show" && round.phase !== "show") ||
    (task === "mend" && round.phase !== "mend");
  const offered: (Action | false)[] = [
    submitLabel !== undefined && submit(submitLabel),
    detoured && back(common.back()),
    task === "set" && !snapshot.refereed && { key: "k", label: t.keepCode(), run: screen.keepCode },
    guessing &&
      !snapshot.refereed && {
        key: COMMON_KEYS.hint,
        also: ["h"],
        label: reasons === null ? common.hint() : t.suggestGuess(),
        run: screen.hint,
      },
    guessing &&
      (reasons?.steps.length ?? 0) > 1 && {
        key: "j",
        label: t.nextReason(),
        run: () => screen.showReason(),
      },
    task === "answer" &&
      snapshot.players[round.breaker]?.bot !== undefined && {
        key: "d",
        label: t.differentGuess(),
        run: () => screen.detour({ type: "swap" }),
      },
    owesAnswers &&
      lastRow >= 0 &&
      !detoured &&
      task !== "mend" && {
        key: "e",
        label: t.editRow(),
        run: () => screen.detour({ type: "mend", row: lastRow }),
      },
    owesAnswers &&
      !detoured &&
      task !== "show" && {
        key: "s",
        label: t.showCode(),
        run: () => screen.detour({ type: "show" }),
      },
    (guessing || task === "answer" || task === "wait") &&
      !snapshot.refereed &&
      round.contradiction === null && {
        key: "i",
        label: common.odds(),
        on: viewModel.outlook !== null,
        run: screen.toggleOutlook,
      },
    guessing && lastRow >= 0 && { key: "l", label: t.lastRow(), run: () => screen.recall() },
    guessing && { key: "x", label: t.mark(), run: () => screen.detour({ type: "mark" }) },
    guessing && {
      key: COMMON_KEYS.giveUp,
      label: common.giveUp(),
      run: () => screen.detour({ type: "resign" }),
    },
  ];
  return offered.filter((action) => action !== false);
}

/** Takes a key, named as in `KeyboardEvent.key`. Returns whether it meant anything here. */
export function pressKey(screen: MastermindScreen, pressed: string): boolean {
  const key = pressed.length === 1 ? pressed.toLowerCase() : pressed;
  const viewModel = screen.snapshot();
  const run = actionFor(actionsOf(screen), key)?.run ?? entryKey(screen, viewModel, key);
  run?.();
  return run !== undefined;
}

type Press = (() => void) | undefined;

function entryKey(screen: MastermindScreen, viewModel: ViewModel, key: string): Press {
  if (viewModel.resigning) return undefined;
  if (viewModel.answering !== null) return answerKey(screen, viewModel, viewModel.answering, key);
  if (viewModel.drafting === null && viewModel.task !== "guess") return undefined;
  const { rules } = viewModel.snapshot.view;
  const colour = key.length === 1 ? parseColour(rules, key) : undefined;
  if (colour !== undefined) return () => screen.choose(colour);
  if (viewModel.marking) return key === "Escape" || key === "x" ? screen.submit : undefined;
  switch (key) {
    case "ArrowLeft":
    case "ArrowRight":
      return () => screen.editDraft((draft) => moveCursor(draft, key === "ArrowLeft" ? -1 : 1));
    case "ArrowUp":
    case "ArrowDown":
      return () =>
        screen.editDraft((draft) => cycleColour(rules, draft, key === "ArrowUp" ? -1 : 1));
    case "Backspace":
    case "Delete":
      return () => screen.editDraft(backspace);
    case "f":
      return screen.fill;
    case "a":
      return viewModel.task === "guess" ? cycleCheck(screen, viewModel) : undefined;
    case " ":
      return viewModel.task === "guess" ? () => screen.hold() : undefined;
    default:
      return undefined;
  }
}

function cycleCheck(screen: MastermindScreen, { check }: ViewModel): Press {
  if (check === null) return undefined;
  return () => void screen.setCheck(GUESS_CHECKS[GUESS_CHECKS.indexOf(check) + 1] ?? "allow");
}

function answerKey(
  screen: MastermindScreen,
  { task, round }: ViewModel,
  { row }: NonNullable<ViewModel["answering"]>,
  key: string,
): Press {
  if (/^[\dbw]$/.test(key)) return () => screen.editTyped((typed) => typed + key);
  if (key === "Backspace" || key === "Delete") return () => screen.editTyped(() => "");
  if (task !== "mend" || (key !== "ArrowUp" && key !== "ArrowDown")) return undefined;
  const next = Math.max(0, Math.min(row + (key === "ArrowUp" ? -1 : 1), round.rows.length - 1));
  return () => screen.detour({ type: "mend", row: next });
}
