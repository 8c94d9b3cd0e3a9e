import { t } from "@pegbox/messages/okey-screen";
import { actionFor } from "../../../frame/keys/index.ts";
import { actionsAround, type OkeyAction, pressRackKey, turn } from "../tileScreen/keys.ts";
import type { OkeyScreen } from "./screen.ts";
import type { ViewModel } from "./viewModel.ts";

/** What can be done now, the most pressing first. Labels name tiles by code. */
export function actionsOf(screen: OkeyScreen, viewModel: ViewModel): OkeyAction[] {
  const { task, snapshot, chosen, winning, advice } = viewModel;
  const { view } = snapshot;
  const advised = (type: string): boolean => advice?.type === type;
  const discard = turn(
    "Enter",
    chosen === null ? t.discard() : t.discardTile({ tile: chosen }),
    screen.discard,
    advice?.type === "discard" && advice.tile === chosen,
  );
  const finish = turn("f", t.finish(), screen.finish, advised("finish"));
  return actionsAround(screen, viewModel, [
    view.mayShow && turn("i", t.showTwin(), screen.show, advised("show")),
    task === "draw" &&
      turn("d", view.stock === 0 ? t.pass() : t.draw(), screen.draw, advised("draw")),
    view.mayTake &&
      view.offered !== null &&
      turn("t", t.takeTile({ tile: view.offered }), screen.take, advised("take")),
    ...(task !== "discard" ? [] : winning === null ? [discard, finish] : [finish, discard]),
  ]);
}

/** Returns whether the key was taken. `pressRackKey` says what `onBlue` is for. */
export function pressKey(screen: OkeyScreen, key: string, onBlue?: () => void): boolean {
  const viewModel = screen.snapshot();
  const action = actionFor(actionsOf(screen, viewModel), key);
  action?.run();
  const refused = new Map([
    ["d", screen.draw],
    ["t", screen.take],
    ["i", screen.show],
    ["f", screen.finish],
  ]);
  if (viewModel.task === "draw") refused.set("Enter", screen.discard);
  return action !== undefined || pressRackKey(screen, key, refused, onBlue);
}
