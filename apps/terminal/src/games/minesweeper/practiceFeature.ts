// It shares no area with the game's entry, which would then load with it, before the language is known.
import { t } from "@pegbox/messages/minesweeper-practice-commands";
import type { Command } from "commander";
import { describeExamples } from "../../frame/flags.ts";
import type { Example } from "../../frame/game.ts";
import type { CommandContext, Feature } from "../../frame/plugins.ts";

const drills = (): Promise<typeof import("./drills/command.ts")> => import("./drills/command.ts");
const drillExample = (): Example => ["pegbox minesweeper drill 1-2-1", t.drillExample()];

/** Minesweeper's drills and analysis. They play no match, so they join the program as a feature. */
export const practiceFeature: Feature = {
  family: "minesweeper",
  get examples(): Feature["examples"] {
    return [drillExample()];
  },
  get menuEntries(): Feature["menuEntries"] {
    return [
      {
        key: "r",
        game: "minesweeper",
        label: t.drillsEntry(),
        open: async (app) => (await drills()).choosing.onScreen(app),
        inLines: {
          word: "drills",
          run: async (app, io) => (await drills()).choosing.inLines(app, io),
        },
      },
      {
        key: "a",
        game: "minesweeper",
        label: t.analyseEntry(),
        open: async (app) => (await import("./analysis/page.tsx")).analysisPage(app),
      },
    ];
  },
  async addCommands(program, context) {
    const minesweeper = program.commands.find((each) => each.name() === "minesweeper");
    if (minesweeper === undefined) return;
    addAnalyse(minesweeper.command("analyse").alias("analyze"), context);
    addDrill(minesweeper.command("drill").alias("drills"), context);
  },
};

function addAnalyse(analyse: Command, context: CommandContext): void {
  const examples: Example[] = [
    ["pegbox minesweeper analyse", t.drawExample()],
    ["pegbox minesweeper analyse position.txt --mines 99 --plain", t.reportExample()],
  ];
  analyse
    .description(t.analyse())
    .argument("[file]")
    .option("--cell <row,column>", t.cell())
    .option("--batch", t.batch())
    .addHelpText("after", describeExamples(examples))
    .addHelpText("after", `\n${t.position()}`)
    .action(async (file: string | undefined) =>
      (await import("./analysis/command.ts")).runAnalyse(analyse.optsWithGlobals(), file, context),
    );
}

function addDrill(drill: Command, context: CommandContext): void {
  drill
    .description(t.drill())
    .argument("[name...]")
    .usage("[options] [name]")
    .addHelpText(
      "after",
      describeExamples([drillExample(), ["pegbox minesweeper drill missed", t.missedExample()]]),
    )
    .addHelpText("after", `\n${t.drillNames()}`)
    .action(async (words: string[]) =>
      (await drills()).runDrill(drill.optsWithGlobals(), words, context),
    );
}
