import type { Mastermind } from "@pegbox/core/mastermind";
import { createMastermindScreen, type MastermindJobs } from "@pegbox/play/games/mastermind";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useEffect, useState } from "react";
import type { ContestProps, ReplayFrameProps } from "../../../frame/historyGame.ts";
import { Game } from "./Game.tsx";
import { Table } from "./Table.tsx";

export function ReplayFrame({
  handle,
  runner,
  room,
}: ReplayFrameProps<Mastermind, MastermindJobs>): ReactElement {
  const [screen] = useState(() => createMastermindScreen(handle, runner));
  useEffect(() => screen.close, [screen]);
  const viewModel = useObserved(screen);
  // A move that ends a game of a match also opens the next, which is not what the step is about.
  const round =
    (viewModel.round.phase === "set" && viewModel.snapshot.view.finished.at(-1)) || viewModel.round;
  const task = round.phase === "over" ? "over" : "wait";
  return (
    <Table
      screen={screen}
      viewModel={{ ...viewModel, round, task, drafting: null, answering: null }}
      room={room}
    />
  );
}

export function Contest({
  handle,
  runner,
  next,
  leave,
}: ContestProps<Mastermind, MastermindJobs>): ReactElement {
  return <Game match={{ handle, runner, ownFeedback: false }} again={next} menu={leave} />;
}
