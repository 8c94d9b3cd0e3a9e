// The actions and keys that are the same in every game of tiles.
import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/okey-screen";
import type { Action } from "../../../frame/action.ts";
import { COMMON_KEYS } from "../../../frame/keys/index.ts";
import type { SortOrder } from "../groups.ts";
import { slotAfter, typedAfter } from "../rackView.ts";
import type { TileScreen } from "./controller.ts";
import type { TileViewModel } from "./viewModel.ts";

export interface OkeyAction extends Action {
  /** A "turn" action moves the match on. A "tool" only helps the player. */
  readonly kind: "turn" | "tool";
  /** The hint or the guide says to do this. */
  readonly advised: boolean;
}

interface Screen extends TileScreen<TileViewModel> {
  sort(order: SortOrder): void;
  confirm(): Promise<void>;
}

export function turn(key: string, label: string, run: () => unknown, advised = false): OkeyAction {
  return { key, label, kind: "turn", advised, run: () => void run() };
}

function tool(key: string, label: string, run: () => unknown, advised = false): OkeyAction {
  return { ...turn(key, label, run, advised), kind: "tool" };
}

/** A game's own moves among the actions that every game has, the most pressing first. */
export function actionsAround(
  screen: Screen,
  viewModel: TileViewModel & { readonly advice: { readonly type: string } | null },
  moves: readonly (OkeyAction | false)[],
): OkeyAction[] {
  const { task, snapshot, rack, advice } = viewModel;
  if (viewModel.doubt !== null) {
    return [
      turn(COMMON_KEYS.yes, t.confirmDiscard(), screen.confirm),
      turn(COMMON_KEYS.back, t.keep(), screen.cancel),
    ];
  }
  return [
    task === "result" && turn("Enter", t.nextHand(), screen.proceed),
    task === "handover" && turn("r", t.showRack(), screen.proceed),
    ...(viewModel.sending ? [] : moves),
    rack !== null && tool("s", t.sort(), () => screen.sort("melds"), advice?.type === "sort"),
    rack !== null && tool("p", t.pairs(), () => screen.sort("pairs")),
    (task === "draw" || task === "discard") &&
      !snapshot.refereed && { ...tool(COMMON_KEYS.hint, common.hint(), screen.hint), also: ["h"] },
    viewModel.result === null && tool("l", t.piles(), () => screen.open("piles")),
    tool("c", t.scores(), () => screen.open("scores")),
    tool("m", t.log(), () => screen.open("log")),
  ].filter((action) => action !== false);
}

/**
 * A key that no action took. Returns whether it was taken. B may begin a blue tile or change the
 * bots' pace, so it is noted and not taken; `onBlue` is called if a number follows, for the pace to
 * be put back. `refused` has the keys of moves that are not on offer, which say why when tried.
 */
export function pressRackKey(
  screen: Screen,
  pressed: string,
  refused: ReadonlyMap<string, () => unknown>,
  onBlue?: () => void,
): boolean {
  const viewModel = screen.snapshot();
  const { rack, cursor, held, doubt } = viewModel;
  const key = pressed.length === 1 ? pressed.toLowerCase() : pressed;
  const slot = rack === null ? undefined : slotAfter(key, cursor, rack);
  const typed = typedAfter(viewModel.typed, key);
  if (doubt !== null && key === "n") screen.cancel();
  else if (held !== null && key === "Escape") screen.cancel();
  else if (viewModel.chosenSlot < 0 && key === "Escape") screen.cancel();
  else if (rack === null || doubt !== null) return false;
  else if (typed !== null) {
    if (viewModel.typed === "B" && /\d/.test(key)) onBlue?.();
    screen.type(typed);
    return typed !== "B";
  } else if (key === "Backspace") screen.type(viewModel.typed.slice(0, -1));
  else if (slot !== undefined) screen.pointAt(slot);
  else if (key === " ") screen.touch(cursor);
  else if (refused.has(key)) void refused.get(key)?.();
  else return false;
  return true;
}
