import type { Action, KeyHelp } from "../../../frame/action.ts";
import type { OkeyScreen } from "./screen.ts";
import type { ViewModel } from "./viewModel.ts";

export const OKEY_KEYS: readonly KeyHelp[] = [
  { keys: "Arrows", does: "Move along the rack; Home and End go to a row's ends" },
  { keys: "Space", does: "Pick a tile up, and put it down somewhere else" },
  { keys: "D", does: "Draw from the stock" },
  { keys: "T", does: "Take the discard on your left" },
  { keys: "Enter", does: "Discard the chosen tile" },
  { keys: "F", does: "Finish: put the 15th tile in the middle" },
  { keys: "I", does: "Show the indicator's twin" },
  { keys: "S", does: "Sort into the best melds" },
  { keys: "P", does: "Sort into pairs" },
  { keys: "H", does: "Hint, with its reason" },
  { keys: "L", does: "Look through the discard piles" },
  { keys: "C", does: "Score sheet" },
  { keys: "R", does: "Ready: uncover your rack at a shared screen" },
];

export interface OkeyAction extends Action {
  /** A "turn" action moves the match on. A "tool" only helps the player. */
  readonly kind: "turn" | "tool";
  /** The hint or the guide says to do this. */
  readonly advised: boolean;
}

/** What can be done now, the most pressing first. Labels name tiles by code. */
export function actionsOf(screen: OkeyScreen, viewModel: ViewModel): OkeyAction[] {
  const { task, snapshot, chosen, winning, advice, rack, doubt } = viewModel;
  const { view } = snapshot;
  const make =
    (kind: OkeyAction["kind"]) =>
    (key: string, label: string, run: () => unknown, type?: string): OkeyAction => ({
      key,
      label,
      kind,
      advised: advice !== null && advice.type === type,
      run: () => void run(),
    });
  const [turn, tool] = [make("turn"), make("tool")];
  if (doubt !== null) {
    return [turn("y", "Yes, discard it", screen.confirm), turn("Escape", "Keep it", screen.cancel)];
  }
  const meant = advice?.type === "discard" && advice.tile === chosen ? "discard" : undefined;
  const discard = turn("Enter", `Discard ${chosen ?? ""}`.trim(), screen.discard, meant);
  const finish = turn("f", "Finish", screen.finish, "finish");
  const moves = [
    view.mayShow && turn("i", "Show twin", screen.show, "show"),
    task === "draw" && turn("d", view.stock === 0 ? "Pass" : "Draw", screen.draw, "draw"),
    view.mayTake && turn("t", `Take ${view.offered}`, screen.take, "take"),
    ...(task !== "discard" ? [] : winning === null ? [discard, finish] : [finish, discard]),
  ];
  return [
    task === "result" && turn("Enter", "Next hand", screen.proceed),
    task === "handover" && turn("r", "Show my rack", screen.proceed),
    ...(viewModel.sending ? [] : moves),
    rack !== null && tool("s", "Sort", () => screen.sort("melds"), "sort"),
    rack !== null && tool("p", "Pairs", () => screen.sort("pairs")),
    (task === "draw" || task === "discard") && !snapshot.refereed && tool("h", "Hint", screen.hint),
    viewModel.result === null && tool("l", "Piles", () => screen.open("piles")),
    tool("c", "Scores", () => screen.open("scores")),
  ].filter((action) => action !== false);
}

/** Returns whether the key was taken. */
export function pressKey(screen: OkeyScreen, pressed: string): boolean {
  const viewModel = screen.snapshot();
  const { rack, cursor, held, doubt, task } = viewModel;
  const key = pressed.length === 1 ? pressed.toLowerCase() : pressed;
  const action = actionsOf(screen, viewModel).find((one) => one.key === key);
  const slot = rack === null ? undefined : slotAfter(key, cursor, rack.length / 2);
  if (action !== undefined) action.run();
  else if (doubt !== null && key === "n") screen.cancel();
  else if (held !== null && key === "Escape") screen.cancel();
  else if (rack === null || doubt !== null) return false;
  else if (slot !== undefined) screen.pointAt(slot);
  else if (key === " ") screen.touch(cursor);
  // Out of their turn or step, these are refused with the reason.
  else if (key === "d") void screen.draw();
  else if (key === "t") void screen.take();
  else if (key === "i") void screen.show();
  else if (key === "f") void screen.finish();
  else if (key === "Enter" && task === "draw") void screen.discard();
  else return false;
  return true;
}

function slotAfter(key: string, cursor: number, columns: number): number | undefined {
  const [slots, start] = [2 * columns, cursor - (cursor % columns)];
  return new Map([
    ["ArrowLeft", (cursor + slots - 1) % slots],
    ["ArrowRight", (cursor + 1) % slots],
    ["ArrowUp", cursor % columns],
    ["ArrowDown", (cursor % columns) + columns],
    ["Home", start],
    ["End", start + columns - 1],
  ]).get(key);
}
