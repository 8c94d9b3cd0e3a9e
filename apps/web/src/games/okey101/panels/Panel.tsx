import type { LogEntry } from "@pegbox/play/games/okey";
import type { ReactNode } from "react";
import { LogDialog } from "../../okey/panels/Log.tsx";
import { PilesDialog } from "../../okey/panels/PilesDialog.tsx";
import type { Table101Props } from "../table/props.ts";
import { ScoresDialog } from "./ScoreSheet.tsx";

/** The dialog that the player has opened over the table. */
export function Panel(props: Table101Props & { log: readonly LogEntry[] }): ReactNode {
  const { screen, viewModel, log } = props;
  const { panel, snapshot } = viewModel;
  if (panel === "piles") return <PilesDialog viewModel={viewModel} onClose={screen.cancel} />;
  if (panel === "log") return <LogDialog log={log} onClose={screen.cancel} />;
  return <ScoresDialog snapshot={snapshot} onClose={screen.cancel} />;
}
