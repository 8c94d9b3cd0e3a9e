import { t } from "@pegbox/messages/minesweeper-review-command";
import { describeExamples } from "../../../frame/flags.ts";
import type { Feature } from "../../../frame/plugins.ts";

/** `pegbox minesweeper review`. It plays no match, so it joins the program as a feature. */
export const reviewFeature: Feature = {
  family: "minesweeper",
  examples: [],
  menuEntries: [],
  async addCommands(program, context) {
    program.commands
      .find((each) => each.name() === "minesweeper")
      ?.command("review")
      .description(t.review())
      .argument("[file|id]", t.game())
      .allowExcessArguments(false)
      .addHelpText(
        "after",
        describeExamples([
          ["pegbox minesweeper review game.avf", t.fileExample()],
          ["pegbox minesweeper review", t.lastExample()],
        ]),
      )
      .action(async (typed?: string) =>
        (await import("./command.ts")).runReview(typed, program.opts(), context),
      );
  },
};
