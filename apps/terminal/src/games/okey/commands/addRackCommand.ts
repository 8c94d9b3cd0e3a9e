import { m, t } from "@pegbox/messages/okey-commands";
import type { Command } from "commander";
import { reject } from "../../../frame/exit.ts";
import { describeExamples } from "../../../frame/flags.ts";
import type { RackFlags } from "./flags.ts";
import type { RackCommand } from "./rack.ts";

interface Description {
  readonly name: string;
  readonly does: string;
  /** The arguments of the example in its help. */
  readonly example: string;
  load(): Promise<RackCommand>;
}

/** Adds a command that answers for one rack, or for a batch of them. */
export function addRackCommand(game: Command, { name, does, example, load }: Description): Command {
  const command = game.command(name);
  return command
    .description(does)
    .argument("[tiles...]")
    .option("--indicator <tile>", t.indicator())
    .option("--batch", t.batch())
    .addHelpText("after", describeExamples([[`pegbox ${game.name()} ${name} ${example}`, does]]))
    .action(async (words: string[]) => {
      const flags = command.optsWithGlobals<RackFlags>();
      if (!flags.batch)
        return (await import("./rack.ts")).runRack(name, await load(), words, flags);
      if (words.length > 0 || (flags.indicator ?? flags.offered ?? flags.seen) !== undefined) {
        reject(m.batchTakesNoTiles());
      }
      await (await import("./batch.ts")).serve(await load());
    });
}
