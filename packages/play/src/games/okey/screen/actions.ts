import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/okey-screen";
import type { Action } from "../../../frame/action.ts";
import { actionFor, COMMON_KEYS } from "../../../frame/keys/index.ts";
import { slotAfter, typedAfter } from "../rackView.ts";
import type { OkeyScreen } from "./screen.ts";
import type { ViewModel } from "./viewModel.ts";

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
    return [
      turn(COMMON_KEYS.yes, t.confirmDiscard(), screen.confirm),
      turn(COMMON_KEYS.back, t.keep(), screen.cancel),
    ];
  }
  const meant = advice?.type === "discard" && advice.tile === chosen ? "discard" : undefined;
  const discard = turn(
    "Enter",
    chosen === null ? t.discard() : t.discardTile({ tile: chosen }),
    screen.discard,
    meant,
  );
  const finish = turn("f", t.finish(), screen.finish, "finish");
  const moves = [
    view.mayShow && turn("i", t.showTwin(), screen.show, "show"),
    task === "draw" && turn("d", view.stock === 0 ? t.pass() : t.draw(), screen.draw, "draw"),
    view.mayTake &&
      view.offered !== null &&
      turn("t", t.takeTile({ tile: view.offered }), screen.take, "take"),
    ...(task !== "discard" ? [] : winning === null ? [discard, finish] : [finish, discard]),
  ];
  return [
    task === "result" && turn("Enter", t.nextHand(), screen.proceed),
    task === "handover" && turn("r", t.showRack(), screen.proceed),
    ...(viewModel.sending ? [] : moves),
    rack !== null && tool("s", t.sort(), () => screen.sort("melds"), "sort"),
    rack !== null && tool("p", t.pairs(), () => screen.sort("pairs")),
    (task === "draw" || task === "discard") &&
      !snapshot.refereed && { ...tool(COMMON_KEYS.hint, common.hint(), screen.hint), also: ["h"] },
    viewModel.result === null && tool("l", t.piles(), () => screen.open("piles")),
    tool("c", t.scores(), () => screen.open("scores")),
    tool("m", t.log(), () => screen.open("log")),
  ].filter((action) => action !== false);
}

/**
 * Returns whether the key was taken. B may begin a blue tile or change the bots' pace, so it is
 * noted and not taken; `onBlue` is called if a number follows, for the pace to be put back.
 */
export function pressKey(screen: OkeyScreen, pressed: string, onBlue?: () => void): boolean {
  const viewModel = screen.snapshot();
  const { rack, cursor, held, doubt, task } = viewModel;
  const key = pressed.length === 1 ? pressed.toLowerCase() : pressed;
  const action = actionFor(actionsOf(screen, viewModel), key);
  const slot = rack === null ? undefined : slotAfter(key, cursor, rack);
  const typed = typedAfter(viewModel.typed, key);
  if (action !== undefined) action.run();
  else if (doubt !== null && key === "n") screen.cancel();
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
  // Out of their turn or step, these are refused with the reason.
  else if (key === "d") void screen.draw();
  else if (key === "t") void screen.take();
  else if (key === "i") void screen.show();
  else if (key === "f") void screen.finish();
  else if (key === "Enter" && task === "draw") void screen.discard();
  else return false;
  return true;
}
