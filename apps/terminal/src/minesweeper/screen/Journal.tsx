import type { Minesweeper } from "@pegbox/core/minesweeper";
import { createMinesweeperScreen, type MinesweeperJobs } from "@pegbox/play/minesweeper";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useEffect, useState } from "react";
import type { PuzzleProps, StillProps } from "../../journal/journalGame.ts";
import { Field } from "./Field.tsx";
import { Game } from "./Game.tsx";

export function Still({
  sitting,
  thinker,
  room,
}: StillProps<Minesweeper, MinesweeperJobs>): ReactElement {
  const [screen] = useState(() => createMinesweeperScreen(sitting, thinker));
  useEffect(() => screen.close, [screen]);
  const picture = useObserved(screen);
  const { clock, last, ending } = picture.scene.view;
  // The clock stands where it stood, and the cursor shows the move.
  const still = {
    ...picture,
    timer: { banked: clock, since: null },
    steered: last !== null && !ending,
  };
  return <Field screen={screen} picture={still} room={room} restart={undefined} />;
}

export function Puzzle({
  next,
  leave,
  ...game
}: PuzzleProps<Minesweeper, MinesweeperJobs>): ReactElement {
  const { over } = useObserved(game.sitting).status;
  return (
    <Game
      {...game}
      exits={[...(over ? [next] : []), { key: "Escape", label: "Menu", run: leave }]}
    />
  );
}
