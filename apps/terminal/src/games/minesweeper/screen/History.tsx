import { unwrap } from "@pegbox/core";
import type { Minesweeper } from "@pegbox/core/minesweeper";
import { t as common } from "@pegbox/messages/common";
import { createMinesweeperScreen, type MinesweeperJobs } from "@pegbox/play/games/minesweeper";
import { reviewAction, savedSubject } from "@pegbox/play/games/minesweeper/review";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useEffect, useState } from "react";
import type { AppServices } from "../../../frame/app.ts";
import type { Back, ContestProps, ReplayFrameProps } from "../../../frame/historyGame.ts";
import { Field } from "./Field.tsx";
import { Game } from "./Game.tsx";
import { reviewPage } from "./screens.tsx";

export async function replayPage(app: AppServices, id: string, back?: Back): Promise<ReactElement> {
  return reviewPage(app, unwrap(await savedSubject(app.store, id)), back);
}

export function ReplayFrame({
  handle,
  runner,
  room,
}: ReplayFrameProps<Minesweeper, MinesweeperJobs>): ReactElement {
  const [screen] = useState(() => createMinesweeperScreen(handle, runner));
  useEffect(() => screen.close, [screen]);
  const viewModel = useObserved(screen);
  const { clock, last, ending } = viewModel.snapshot.view;
  // The clock stands where it stood, and the cursor shows the move.
  const still = {
    ...viewModel,
    timer: { banked: clock, since: null },
    steered: last !== null && !ending,
  };
  return <Field screen={screen} viewModel={still} room={room} restart={undefined} />;
}

export function Contest({
  next,
  replay,
  leave,
  ...game
}: ContestProps<Minesweeper, MinesweeperJobs>): ReactElement {
  const { over } = useObserved(game.handle).status;
  const onward = over ? [next, reviewAction(replay)] : [];
  return (
    <Game {...game} exits={[...onward, { key: "Escape", label: common.menu(), run: leave }]} />
  );
}
