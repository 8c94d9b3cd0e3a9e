import { t as okey } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey101-screen";
import { actionFor, COMMON_KEYS } from "../../../frame/keys/index.ts";
import { actionsAround, type OkeyAction, pressRackKey, turn } from "../../okey/tileScreen/keys.ts";
import { addTiles } from "./draft.ts";
import { looseTiles } from "./drafting.ts";
import type { Okey101Screen } from "./screen.ts";
import type { ViewModel } from "./viewModel.ts";

/** What can be done now, the most pressing first. Labels name tiles by code. */
export function actionsOf(screen: Okey101Screen, viewModel: ViewModel): OkeyAction[] {
  const { task, snapshot, advice, placing } = viewModel;
  const { offered } = snapshot.view;
  if (placing !== null) {
    return [
      turn("a", t.placeHere(), screen.place, true),
      { ...turn("ArrowRight", t.nextPlace(), () => screen.aim(1)), also: ["ArrowDown"] },
      turn(COMMON_KEYS.back, okey.keep(), screen.cancel),
    ];
  }
  const drawing = task === "draw";
  return actionsAround(screen, viewModel, [
    advice?.type === "follow" && turn("x", t.follow(), screen.follow, true),
    drawing && turn("d", okey.draw(), screen.draw, advice?.type === "draw"),
    drawing &&
      offered !== null &&
      turn("t", okey.takeTile({ tile: offered }), screen.take, advice?.type === "take"),
    ...(task === "discard" ? turnActions(screen, viewModel) : []),
  ]);
}

function turnActions(screen: Okey101Screen, viewModel: ViewModel): (OkeyAction | false)[] {
  const { rack, chosen, chosenSlot, opened, worth, advice, mayUndo } = viewModel;
  const piece = rack?.[chosenSlot];
  const mayAdd = opened && viewModel.turn.rack.length > 1;
  const addable = mayAdd ? addTiles(viewModel.turn, looseTiles(viewModel)).slots : [];
  const advised = (type: string): boolean =>
    advice?.type === type && (!("tile" in advice) || advice.tile === chosen);
  const discard = chosen === null ? okey.discard() : okey.discardTile({ tile: chosen });
  return [
    worth?.enough === true && turn("o", opened ? t.lay() : t.open(), screen.lay, advised("lay")),
    mayAdd &&
      !!piece &&
      piece.fits.length > 0 &&
      turn(
        "a",
        (piece.swaps ? t.swapTile : t.addTile)({ tile: piece.tile }),
        screen.add,
        advised("add"),
      ),
    addable.some((slot) => slot !== chosenSlot) && turn("e", t.addAll(), screen.addAll),
    turn("Enter", discard, screen.discard, advised("discard")),
    mayUndo && turn("z", t.undo(), screen.undo, advised("undo")),
  ];
}

/** Returns whether the key was taken. `pressRackKey` says what `onBlue` is for. */
export function pressKey(screen: Okey101Screen, key: string, onBlue?: () => void): boolean {
  const viewModel = screen.snapshot();
  const action = actionFor(actionsOf(screen, viewModel), key);
  action?.run();
  if (action !== undefined) return true;
  if (viewModel.placing !== null) {
    if (key === "ArrowLeft" || key === "ArrowUp") screen.aim(-1);
    else if (key === "Enter" || key === " ") screen.place();
    else return false;
    return true;
  }
  const others = new Map<string, () => unknown>([
    ["d", screen.draw],
    ["t", screen.take],
    ["o", screen.lay],
    ["g", () => screen.lay(viewModel.chosenSlot)],
    ["a", screen.add],
    ["e", screen.addAll],
    ["z", screen.undo],
  ]);
  if (viewModel.task === "draw") others.set("Enter", screen.discard);
  return pressRackKey(screen, key, others, onBlue);
}
