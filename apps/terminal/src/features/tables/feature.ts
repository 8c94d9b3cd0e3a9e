import type { Command } from "commander";
import { describeExamples, type GlobalFlags, wholeNumber } from "../../frame/flags.ts";
import type { Feature } from "../../frame/plugins.ts";
import { TABLE_GAMES } from "./games.ts";

export interface TableFlags extends GlobalFlags {
  readonly name?: string;
  readonly server?: string;
  readonly seats?: number;
  readonly clock?: number;
  readonly watch?: boolean;
}

const HOSTING = [
  "pegbox host mastermind --server http://192.168.1.20:3000",
  "Make an online table",
] as const;
const JOINING = ["pegbox join LINK", "Sit down at a friend's table"] as const;

const commands = (): Promise<typeof import("./commands.ts")> => import("./commands.ts");

function withName(command: Command): Command {
  return command.option("--name <name>", "what the others see (default: the name you last gave)");
}

export const tablesFeature: Feature = {
  examples: [HOSTING, JOINING],
  menuEntries: [
    {
      key: "o",
      label: "Online",
      open: async (app) => (await import("./screen/MyTables.tsx")).myTables(app),
    },
  ],
  addCommands(program, launch) {
    const host = program
      .command("host")
      .description("Make an online table, and print its invite link")
      .usage("GAME --server URL [options]")
      .addHelpText("after", describeExamples([HOSTING]));
    for (const game of TABLE_GAMES) {
      const command = host.command(game.name).description(`Host a table of ${game.name}`);
      game.addRuleFlags(command);
      withName(command.optionsGroup("Table:"))
        .option("--server <url>", "where `npm run web` is running (default: http://127.0.0.1:3000)")
        .option("--seats <n>", "players, bots included", wholeNumber)
        .option("--clock <seconds>", "the time for a turn", wholeNumber)
        .action(async () =>
          launch(await (await commands()).host(game.name, command.optsWithGlobals())),
        );
    }

    const join = withName(program.command("join"))
      .description("Sit down at an online table, or go back to your seat")
      .argument("<link>", "the invite link")
      .option("--watch", "take no seat")
      .addHelpText("after", describeExamples([JOINING]))
      .action(async (link: string) =>
        launch(await (await commands()).join(link, join.optsWithGlobals())),
      );

    program
      .command("tables")
      .description("List your open tables")
      .action(async () => (await commands()).listTables(program.opts()));
  },
};
