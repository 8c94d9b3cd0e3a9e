import {
  type DrillKind,
  type DrillScreen,
  readDrillTimes,
} from "@pegbox/play/games/minesweeper/drills";
import type { ReactElement } from "react";
import type { AppServices } from "../../../frame/app.ts";
import { Drill } from "./Drill.tsx";
import { DrillList } from "./DrillList.tsx";
import { openRound } from "./open.ts";

export async function listPage(
  app: AppServices,
  first: DrillKind = "1-1",
  problem = "",
): Promise<ReactElement> {
  const times = await readDrillTimes(app.store);
  return (
    <DrillList
      times={times}
      first={first}
      problem={problem}
      open={(kind) => roundPage(app, kind)}
    />
  );
}

async function roundPage(app: AppServices, kind: DrillKind): Promise<ReactElement> {
  const screen = await openRound(app, kind);
  return screen.ok ? drillPage(app, screen.value) : listPage(app, kind, screen.error.reason);
}

export function drillPage(app: AppServices, screen: DrillScreen): ReactElement {
  const { kind } = screen.snapshot();
  return (
    <Drill screen={screen} list={() => listPage(app, kind)} again={() => roundPage(app, kind)} />
  );
}
