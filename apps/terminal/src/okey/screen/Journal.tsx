import type { Okey } from "@pegbox/core/okey";
import { createOkeyScreen, type OkeyJobs } from "@pegbox/play/okey";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useEffect, useState } from "react";
import type { StillProps } from "../../journal/journalGame.ts";
import { Table } from "./Table.tsx";

export { paintTiles as paintWords } from "./tiles.ts";

export function Still({ sitting, thinker, room }: StillProps<Okey, OkeyJobs>): ReactElement {
  const [screen] = useState(() => createOkeyScreen(sitting, thinker));
  useEffect(() => screen.close, [screen]);
  const picture = useObserved(screen);
  const { last, results } = picture.scene.view;
  // A move that ends a hand also deals the next, which is not what the step is about.
  const result = (last?.endedHand && results.at(-1)) || null;
  return <Table screen={screen} picture={{ ...picture, result }} room={room} />;
}
