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
  return <Table screen={screen} picture={useObserved(screen)} room={room} />;
}
