import { t } from "@pegbox/messages/mastermind-equilibrium-command";
import type { Command } from "commander";
import { describeExamples } from "../../../frame/flags.ts";
import type { MastermindFlags } from "../flags.ts";

/** Every command loads this file, so the solver waits behind an `import()`. */
export function addEquilibriumCommand(mastermind: Command): void {
  const command = mastermind.command("equilibrium");
  command
    .description(t.about())
    .addHelpText(
      "after",
      describeExamples([
        ["pegbox mastermind equilibrium --rules classic", t.classicExample()],
        ["pegbox mastermind equilibrium --pegs 3 --colours 4 --repeats --json", t.treesExample()],
      ]),
    )
    .action(async () => {
      const { runEquilibrium } = await import("./run.ts");
      runEquilibrium(command.optsWithGlobals<MastermindFlags>());
    });
}
