import type { Result } from "@pegbox/core";
import { createInlineRunner } from "@pegbox/play";
import {
  type DrillKind,
  type DrillScreen,
  openDrills,
} from "@pegbox/play/games/minesweeper/drills";
import { drillJobs } from "@pegbox/play/games/minesweeper/drills/jobs";
import type { AppServices } from "../../../frame/app.ts";

export function openRound(app: AppServices, kind: DrillKind): Promise<Result<DrillScreen>> {
  const seed = app.seeded ? app.nextSeed() : undefined;
  return openDrills(app.store, createInlineRunner(drillJobs), kind, seed);
}
