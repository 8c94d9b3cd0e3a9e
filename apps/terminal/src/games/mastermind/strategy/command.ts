import type { Strategy } from "@pegbox/core/mastermind";
import type { Command } from "commander";
import { describeExamples, wholeNumber } from "../../../frame/flags.ts";
import { type MastermindFlags, strategyOption } from "../flags.ts";

export interface StrategyFlags extends MastermindFlags {
  readonly strategy: Strategy;
  readonly maxGuesses?: number;
  readonly threads: number;
}

/** Every command loads this file, so the solver waits behind an `import()`. */
export function addStrategyCommand(mastermind: Command): void {
  const command = mastermind.command("strategy");
  command
    .description("Compute a whole strategy, and chart how many guesses it takes")
    .addOption(strategyOption())
    .option("--max-guesses <n>", "break every code within this many guesses", wholeNumber)
    .option("--threads <n>", "share the work among this many threads", wholeNumber, 1)
    .addHelpText(
      "after",
      describeExamples([
        ["pegbox mastermind strategy --strategy optimal", "Perfect play on the original board"],
        [
          "pegbox mastermind strategy --rules bulls-and-cows --strategy optimal --threads 2",
          "A longer search, on two cores",
        ],
        [
          "pegbox mastermind strategy --rules classic --strategy minimax --json",
          "The whole tree of Knuth's strategy",
        ],
      ]),
    )
    .action(async () => {
      const { runStrategy } = await import("./run.ts");
      await runStrategy(command.optsWithGlobals<StrategyFlags>());
    });
}
