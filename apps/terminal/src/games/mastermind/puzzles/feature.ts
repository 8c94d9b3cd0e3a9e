import type { Level } from "@pegbox/core/mastermind/deduction";
import { t } from "@pegbox/messages/mastermind-puzzle-commands";
import { type Command, Option } from "commander";
import { describeExamples, oneOf, wholeNumber } from "../../../frame/flags.ts";
import type { CommandContext, Feature } from "../../../frame/plugins.ts";

// Spelt out, so that short commands load nothing more.
const LEVELS: readonly Level[] = ["easy", "medium", "hard"];
const RANGES = ["0-9", "1-9"] as const;
const LADDER_COMMAND = "pegbox mastermind puzzle --ladder";

const command = (): Promise<typeof import("./command.ts")> => import("./command.ts");

/** Mastermind's puzzles and `explain`. They play no match, so they join the program as a feature. */
export const puzzlesFeature: Feature = {
  family: "mastermind",
  get examples(): Feature["examples"] {
    return [[LADDER_COMMAND, t.ladderExample()]];
  },
  get menuEntries(): Feature["menuEntries"] {
    return [
      {
        key: "p",
        label: t.menuEntry(),
        open: async (app) => (await command()).choosing.onScreen(app),
        inLines: {
          word: "puzzles",
          run: async (app, io) => (await command()).choosing.inLines(app, io),
        },
      },
    ];
  },
  async addCommands(program, context) {
    const mastermind = program.commands.find((each) => each.name() === "mastermind");
    if (mastermind === undefined) return;
    addPuzzle(mastermind.command("puzzle"), context);
    addExplain(mastermind.command("explain"));
  },
};

function addPuzzle(puzzle: Command, context: CommandContext): void {
  puzzle
    .description(t.puzzle())
    .option("--level <name>", t.level({ levels: LEVELS, usual: "easy" }), oneOf(LEVELS))
    .option("--count <n>", t.count(), wholeNumber)
    .addOption(
      new Option("--ladder", t.ladder()).conflicts(["level", "count", "rung", "daily", "date"]),
    )
    .addOption(
      new Option("--rung <n>", t.rung())
        .argParser(wholeNumber)
        .conflicts(["level", "daily", "date"]),
    )
    .addOption(new Option("--daily", t.daily()).conflicts("level"))
    .addOption(new Option("--date <YYYY-MM-DD>", t.date()).conflicts("level"))
    .addHelpText(
      "after",
      describeExamples([
        [LADDER_COMMAND, t.ladderExample()],
        ["pegbox mastermind puzzle --level hard --count 3", t.countExample()],
      ]),
    )
    .action(async () => (await command()).runPuzzle(puzzle.optsWithGlobals(), context));
}

function addExplain(explain: Command): void {
  explain
    .description(t.explain())
    .argument("[words...]")
    .usage("[options] GUESS=FEEDBACK...")
    .option("--digits <range>", t.digits({ ranges: RANGES }), oneOf(RANGES))
    .option("--batch", t.batch())
    .addHelpText(
      "after",
      describeExamples([
        ["pegbox mastermind explain RGBY=1B1W RGBC=2B1W", t.explain()],
        ["pegbox mastermind explain 682=1B 614=1W 206=2W 738=0 780=1W", t.riddleExample()],
      ]),
    )
    .action(async (words: string[]) =>
      (await import("./explain.ts")).runExplain(words, explain.optsWithGlobals()),
    );
}
