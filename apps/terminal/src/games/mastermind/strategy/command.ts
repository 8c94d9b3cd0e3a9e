import { t } from "@pegbox/messages/mastermind-commands";
import type { Command } from "commander";
import { describeExamples, wholeNumber } from "../../../frame/flags.ts";
import { strategyOption } from "../flags.ts";
import type { StrategyFlags } from "./run.ts";

/** Every command loads this file, so the solver waits behind an `import()`. */
export function addStrategyCommand(mastermind: Command): void {
  const command = mastermind.command("strategy");
  command
    .description(t.strategy())
    .addOption(strategyOption())
    .option("--max-guesses <n>", t.maxGuesses(), wholeNumber)
    .option("--effort <seconds>", t.effort(), wholeNumber)
    .option("--threads <n>", t.threads(), wholeNumber, 1)
    .addHelpText(
      "after",
      describeExamples([
        ["pegbox mastermind strategy --strategy optimal", t.optimalExample()],
        [
          "pegbox mastermind strategy --rules bulls-and-cows --strategy optimal --threads 2",
          t.threadsExample(),
        ],
        ["pegbox mastermind strategy --rules super --effort 60", t.effortExample()],
        ["pegbox mastermind strategy --rules classic --strategy minimax --json", t.treeExample()],
      ]),
    )
    .action(async () => {
      const { runStrategy } = await import("./run.ts");
      await runStrategy(command.optsWithGlobals<StrategyFlags>());
    });
}
