import { type Layout, SIDES, type View } from "@pegbox/core/minesweeper";
import type { Action, KeyHelp } from "../../../frame/action.ts";
import type { MinesweeperScreen } from "./screen.ts";
import type { Question, ViewModel } from "./viewModel.ts";

const LEAP = 10;

/** Both apps use these keys. H is a way to move, so the hint is on T. */
export const MINESWEEPER_KEYS: readonly KeyHelp[] = [
  { keys: "Arrows, h j k l", does: "Move" },
  { keys: "Shift + h j k l", does: `Move ${LEAP} cells; PgUp, PgDn, Home and End go far too` },
  { keys: "Space or Enter", does: "Reveal a cell, or chord a number" },
  { keys: "F", does: "Put a flag on, or take it off" },
  { keys: "C", does: "Chord" },
  { keys: "M", does: "Question marks on or off" },
  { keys: "T", does: "Hint" },
  { keys: "I", does: "Odds: each cell's chance of a mine" },
  { keys: "A", does: "Autoplay" },
  { keys: "P", does: "Pause" },
  { keys: "U", does: "Give up" },
  { keys: "R", does: "Restart on a new board" },
  { keys: "S", does: "After a game: the same board again" },
  { keys: "E", does: "After a game: export the board as an MBF file" },
  { keys: "N", does: "New game, with other rules" },
];

const STEPS = new Map<string, readonly [down: number, right: number]>([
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

const CONSENTS: Readonly<Record<Question["about"], string>> = {
  resign: "Yes, give up",
  restart: "Yes, restart",
  autoplay: "Yes, autoplay",
};

/** What can be done now, beyond playing cells. */
export function actionsOf(screen: MinesweeperScreen, viewModel: ViewModel): Action[] {
  if (!viewModel.playing) return [];
  if (viewModel.question !== null) {
    return [
      { key: "y", label: CONSENTS[viewModel.question.about], run: () => screen.answer(true) },
      { key: "Escape", label: "Play on", run: () => screen.answer(false) },
    ];
  }
  if (viewModel.paused) return [{ key: "p", label: "Resume", run: () => screen.pause(false) }];
  const takenOver = viewModel.snapshot.help.includes("autoplay");
  const autoplay = takenOver
    ? screen.toggleAutoplay
    : () => screen.ask({ about: "autoplay", run: screen.toggleAutoplay });
  const unrefereed: Action[] = [
    { key: "t", label: "Hint", run: screen.hint },
    { key: "i", label: "Odds", on: viewModel.odds !== null, run: screen.toggleOdds },
    { key: "a", label: "Autoplay", on: viewModel.autoplaying, run: autoplay },
    { key: "p", label: "Pause", run: () => screen.pause(true) },
  ];
  return [
    ...(viewModel.snapshot.refereed ? [] : unrefereed),
    { key: "m", label: "? marks", on: viewModel.questionMarks, run: screen.toggleQuestionMarks },
    { key: "u", label: "Give up", run: () => screen.ask({ about: "resign", run: screen.resign }) },
  ];
}

/** How an app leaves a match of its own for another, or takes its board away. */
export interface Ways {
  restart(): void;
  retry(layout: Layout): void;
  exportBoard(layout: Layout): void;
}

export const RESTART_KEY = "r";

export function exitsOf({ ending }: View, ways: Ways): Action[] {
  const restart = { key: RESTART_KEY, label: ending ? "Play again" : "Restart", run: ways.restart };
  const layout = ending?.layout;
  if (!layout) return [restart];
  return [
    restart,
    { key: "s", label: "Same board", run: () => ways.retry(layout) },
    { key: "e", label: "Export", run: () => ways.exportBoard(layout) },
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
  const action = actionsOf(screen, viewModel).find((offered) => offered.key === key);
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
