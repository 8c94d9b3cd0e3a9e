import { type Layout, SIDES, type View } from "@pegbox/core/minesweeper";
import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/minesweeper-screen";
import type { Action } from "../../../frame/action.ts";
import { actionFor, COMMON_KEYS } from "../../../frame/keys/index.ts";
import type { MinesweeperScreen } from "./screen.ts";
import type { ViewModel } from "./viewModel.ts";

/** How many cells a long step of the cursor goes. */
export const LEAP = 10;

export const STEPS = new Map<string, readonly [down: number, right: number]>([
  ["ArrowLeft", [0, -1]],
  ["ArrowDown", [1, 0]],
  ["ArrowUp", [-1, 0]],
  ["ArrowRight", [0, 1]],
  ["h", [0, -1]],
  ["j", [1, 0]],
  ["k", [-1, 0]],
  ["l", [0, 1]],
  ["H", [0, -LEAP]],
  ["J", [LEAP, 0]],
  ["K", [-LEAP, 0]],
  ["L", [0, LEAP]],
  ["PageUp", [-LEAP, 0]],
  ["PageDown", [LEAP, 0]],
  ["Home", [0, -SIDES.most]],
  ["End", [0, SIDES.most]],
]);

/** What can be done now, beyond playing cells. */
export function actionsOf(screen: MinesweeperScreen, viewModel: ViewModel): Action[] {
  if (!viewModel.playing) return [];
  if (viewModel.question !== null) {
    return [
      {
        key: COMMON_KEYS.yes,
        label: t.consent({ about: viewModel.question.about }),
        run: () => screen.answer(true),
      },
      { key: COMMON_KEYS.back, label: t.playOn(), run: () => screen.answer(false) },
    ];
  }
  if (viewModel.paused) return [{ key: "p", label: t.resume(), run: () => screen.pause(false) }];
  const takenOver = viewModel.snapshot.help.includes("autoplay");
  const autoplay = takenOver
    ? screen.toggleAutoplay
    : () => screen.ask({ about: "autoplay", run: screen.toggleAutoplay });
  const unrefereed: Action[] = [
    { key: COMMON_KEYS.hint, also: ["t"], label: common.hint(), run: screen.hint },
    { key: "i", label: common.odds(), on: viewModel.odds !== null, run: screen.toggleOdds },
    { key: "a", label: t.autoplay(), on: viewModel.autoplaying, run: autoplay },
    { key: "p", label: t.pause(), run: () => screen.pause(true) },
  ];
  return [
    ...(viewModel.snapshot.refereed ? [] : unrefereed),
    {
      key: "m",
      label: t.questionMarks(),
      on: viewModel.questionMarks,
      run: screen.toggleQuestionMarks,
    },
    {
      key: COMMON_KEYS.giveUp,
      label: common.giveUp(),
      run: () => screen.ask({ about: "resign", run: screen.resign }),
    },
  ];
}

/** How an app leaves a match of its own for another, or takes its board away. */
export interface ExitHandlers {
  restart(): void;
  retry(layout: Layout): void;
  exportBoard(layout: Layout): void;
}

export const RESTART_KEY = "r";

export function exitsOf({ ending }: View, handlers: ExitHandlers): Action[] {
  const restart = {
    key: RESTART_KEY,
    label: ending ? common.playAgain() : t.restart(),
    run: handlers.restart,
  };
  const layout = ending?.layout;
  if (!layout) return [restart];
  return [
    restart,
    { key: "s", label: t.sameBoard(), run: () => handlers.retry(layout) },
    { key: "e", label: t.exportBoard(), run: () => handlers.exportBoard(layout) },
  ];
}

/** The same exits, with a restart that asks before it gives up a game. */
export function askingFirst(screen: MinesweeperScreen, exits: readonly Action[]): Action[] {
  return exits.map((exit) =>
    exit.key === RESTART_KEY
      ? { ...exit, run: () => screen.ask({ about: "restart", run: exit.run }) }
      : exit,
  );
}

/** Takes a key, named as in `KeyboardEvent.key`. Returns whether it meant anything here. */
export function pressKey(screen: MinesweeperScreen, pressed: string): boolean {
  const key = pressed.length === 1 ? pressed.toLowerCase() : pressed;
  const viewModel = screen.snapshot();
  const step = STEPS.get(pressed);
  const action = actionFor(actionsOf(screen, viewModel), key);
  const opens = key === " " || key === "Enter";
  if (step !== undefined) screen.steer(...step);
  else if (action !== undefined) action.run();
  else if (opens && viewModel.question !== null) screen.answer(false);
  else if (opens && viewModel.paused) screen.pause(false);
  else if (opens) screen.act("open");
  else if (key === "f") screen.act("mark");
  else if (key === "c") screen.act("chord");
  else return false;
  return true;
}
