import type { Okey } from "@pegbox/core/okey";
import { createOkeyScreen, type OkeyJobs } from "@pegbox/play/games/okey";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useEffect, useState } from "react";
import type { ReplayFrameProps } from "../../../frame/historyGame.ts";
import { Table } from "./Table.tsx";

export { paintTiles as paintWords } from "./tiles.ts";

export function ReplayFrame({
  handle,
  runner,
  room,
}: ReplayFrameProps<Okey, OkeyJobs>): ReactElement {
  const [screen] = useState(() => createOkeyScreen(handle, runner));
  useEffect(() => screen.close, [screen]);
  const viewModel = useObserved(screen);
  const { last, results } = viewModel.snapshot.view;
  // A move that ends a hand also deals the next, which is not what the step is about.
  const result = (last?.endedHand && results.at(-1)) || null;
  // Nothing here can be played, so there are no cues and no cursor.
  const still = { ...viewModel, result, task: "wait", winning: null, cursor: -1 } as const;
  return <Table screen={screen} viewModel={still} room={room} />;
}
