import type { Mastermind } from "@pegbox/core/mastermind";
import { createMastermindScreen, type MastermindJobs } from "@pegbox/play/mastermind";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useEffect, useState } from "react";
import type { PuzzleProps, StillProps } from "../../journal/journalGame.ts";
import { Game } from "./Game.tsx";
import { Table } from "./Table.tsx";

export function Still({
  sitting,
  thinker,
  room,
}: StillProps<Mastermind, MastermindJobs>): ReactElement {
  const [screen] = useState(() => createMastermindScreen(sitting, thinker));
  useEffect(() => screen.close, [screen]);
  const picture = useObserved(screen);
  // A move that ends a game of a match also opens the next, which is not what the step is about.
  const round =
    (picture.round.phase === "set" && picture.scene.view.finished.at(-1)) || picture.round;
  const task = round.phase === "over" ? "over" : "wait";
  return (
    <Table
      screen={screen}
      picture={{ ...picture, round, task, drafting: null, answering: null }}
      room={room}
    />
  );
}

export function Puzzle({
  sitting,
  thinker,
  next,
  leave,
}: PuzzleProps<Mastermind, MastermindJobs>): ReactElement {
  return <Game match={{ sitting, thinker, ownFeedback: false }} again={next} menu={leave} />;
}
