import { t } from "@pegbox/messages/minesweeper-export";
import { describeExamples } from "../../../frame/flags.ts";
import type { Feature } from "../../../frame/plugins.ts";

/** `pegbox minesweeper export`. It needs the saved games, so it joins the program as a feature. */
export const exportFeature: Feature = {
  family: "minesweeper",
  examples: [],
  menuEntries: [],
  async addCommands(program, { openApp }) {
    program.commands
      .find((each) => each.name() === "minesweeper")
      ?.command("export")
      .description(t.about())
      .argument("[id|file]", t.game())
      .option("--output <file>", t.output())
      .addHelpText(
        "after",
        describeExamples([["pegbox minesweeper export --output game.rawvf", t.example()]]),
      )
      .action(async (typed: string | undefined, own: { output?: string }) => {
        const { runExport } = await import("./command.ts");
        await runExport((await openApp()).store, typed, { ...program.opts(), ...own });
      });
  },
};
