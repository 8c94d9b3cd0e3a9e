import type { Okey101 } from "@pegbox/core/okey101";
import type { Okey101Jobs } from "@pegbox/play/games/okey101";
import { createOkey101Screen } from "@pegbox/play/games/okey101/screen";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useEffect, useState } from "react";
import type { ReplayFrameProps } from "../../../frame/historyGame.ts";
import { Table } from "./Table.tsx";

export { paintTiles as paintWords } from "../../okey/screen/tiles.ts";

export function ReplayFrame({
  handle,
  runner,
  room,
}: ReplayFrameProps<Okey101, Okey101Jobs>): ReactElement {
  const [screen] = useState(() => createOkey101Screen(handle, runner));
  useEffect(() => screen.close, [screen]);
  // Nothing here can be played, so there are no cues and no cursor.
  const still = { ...useObserved(screen), task: "wait", cursor: -1 } as const;
  return <Table screen={screen} viewModel={still} room={room} />;
}
