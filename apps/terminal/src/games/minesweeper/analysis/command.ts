import { unwrap } from "@pegbox/core";
import { parseCell, SIDES } from "@pegbox/core/minesweeper";
import {
  formatSketch,
  readSketch,
  resized,
  type SketchReading,
} from "@pegbox/play/games/minesweeper/analysis";
import type { CommandContext } from "../../../frame/plugins.ts";
import type { CommandFlags } from "../commands/flags.ts";
import { answerPositions, minesIn, readOnePosition, readText } from "../commands/input.ts";
import { oddsWording } from "../commands/odds.ts";
import { hasRuleFlags, rulesOf } from "../flags.ts";
import { reportLines, reportOn } from "./report.ts";

interface AnalyseFlags extends CommandFlags {
  readonly cell?: string;
}

export async function runAnalyse(
  flags: AnalyseFlags,
  file: string | undefined,
  context: CommandContext,
): Promise<void> {
  const anywhere = { width: SIDES.most, height: SIDES.most };
  const cell = flags.cell === undefined ? undefined : unwrap(parseCell(anywhere, flags.cell));
  if (flags.batch)
    return answerPositions(
      flags,
      file,
      (position) => reportOn(position, cell),
      () => [],
    );
  await context.launch({
    async inLines(_, io) {
      const position = await readOnePosition(flags, file);
      const report = reportOn(position, cell);
      const describeOdds = await oddsWording(io.screenReader);
      if (!flags.json) io.say(...describeOdds(report, position), "", ...reportLines(report, cell));
      return report;
    },
    async onScreen(app) {
      const { analysisPage } = await import("./page.tsx");
      return analysisPage(app, await sketchIn(flags, file), cell);
    },
  });
}

/** Without a file, the flags describe a blank board to draw on. */
async function sketchIn(
  flags: AnalyseFlags,
  file: string | undefined,
): Promise<SketchReading | undefined> {
  const mines = minesIn(flags);
  if (file !== undefined) return unwrap(readSketch(await readText(file), mines));
  if (!hasRuleFlags(flags)) return undefined;
  const board = rulesOf(flags);
  return unwrap(readSketch(formatSketch({ rows: resized([], board), mines: board.mines })));
}
