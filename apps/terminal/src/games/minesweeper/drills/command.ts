import { unwrap } from "@pegbox/core";
import { m } from "@pegbox/messages/minesweeper-practice-terminal";
import { type DrillKind, parseDrillKind } from "@pegbox/play/games/minesweeper/drills";
import { reject } from "../../../frame/exit.ts";
import type { Activity, CommandContext } from "../../../frame/plugins.ts";
import { hasRuleFlags, type MinesweeperFlags } from "../flags.ts";
import { chooseInLines, drillInLines } from "./lineMode.ts";
import { openRound } from "./open.ts";

const pages = (): Promise<typeof import("./pages.tsx")> => import("./pages.tsx");

/** The list of drills. */
export const choosing: Activity = {
  inLines: chooseInLines,
  onScreen: async (app) => (await pages()).listPage(app),
};

function drilling(kind: DrillKind): Activity {
  return {
    inLines: async (app, io) => drillInLines(io, unwrap(await openRound(app, kind))),
    onScreen: async (app) => (await pages()).drillPage(app, unwrap(await openRound(app, kind))),
  };
}

export function runDrill(
  flags: MinesweeperFlags,
  words: readonly string[],
  context: CommandContext,
): Promise<void> {
  if (hasRuleFlags(flags) || flags.board !== undefined) reject(m.ownBoards());
  return context.launch(
    words.length === 0 ? choosing : drilling(unwrap(parseDrillKind(words.join(" ")))),
  );
}
