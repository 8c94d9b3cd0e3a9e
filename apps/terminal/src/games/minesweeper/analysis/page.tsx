import { unwrap } from "@pegbox/core";
import { type Cell, checkCell, sizeOf } from "@pegbox/core/minesweeper";
import {
  type AnalysisJobs,
  openAnalysis,
  type SketchReading,
} from "@pegbox/play/games/minesweeper/analysis";
import type { ReactElement } from "react";
import type { AppServices } from "../../../frame/app.ts";
import { createWorkerRunner } from "../../../frame/workers.ts";
import { Analysis } from "./Analysis.tsx";

const runner = createWorkerRunner<AnalysisJobs>("minesweeper-analysis-worker");

/** Analyses this position, or else the one that was analysed last. */
export async function analysisPage(
  app: AppServices,
  given?: SketchReading,
  cell?: Cell,
): Promise<ReactElement> {
  const screen = await openAnalysis(app.store, runner, given);
  if (cell !== undefined) screen.select(unwrap(checkCell(sizeOf(screen.snapshot().rows), cell)));
  return <Analysis screen={screen} />;
}
