import { t } from "@pegbox/messages/terminal-commands";
import { FAMILIES } from "@pegbox/play/catalogue";
import type { Command } from "commander";
import { describeExamples, wholeNumber } from "../../frame/flags.ts";
import type { Feature } from "../../frame/plugins.ts";

const HOSTING = [
  `pegbox host ${FAMILIES[0]} --server http://192.168.1.20:3000`,
  t.hostExample(),
] as const;
const JOINING = ["pegbox join LINK", t.joinExample()] as const;

const commands = (): Promise<typeof import("./commands.ts")> => import("./commands.ts");

function withName(command: Command): Command {
  return command.option("--name <name>", t.nameFlag());
}

export const tablesFeature: Feature = {
  examples: [HOSTING, JOINING],
  menuEntries: [
    {
      key: "o",
      label: t.online(),
      open: async (app) => (await import("./screen/MyTables.tsx")).myTables(app),
    },
  ],
  async addCommands(program, { games, openApp, launch }) {
    const host = program
      .command("host")
      .description(t.host())
      .usage("GAME --server URL [options]")
      .addHelpText("after", describeExamples([HOSTING]));
    for (const game of FAMILIES) {
      const command = host.command(game).description(t.hostGame({ game }));
      (await games[game]()).entry.addTableFlags(command);
      withName(command.optionsGroup(t.tableHeading()))
        .option("--server <url>", t.serverFlag())
        .option("--seats <n>", t.seatsFlag(), wholeNumber)
        .option("--clock <seconds>", t.clockFlag(), wholeNumber)
        .action(async () =>
          launch(await (await commands()).host(await openApp(), game, command.optsWithGlobals())),
        );
    }

    const join = withName(program.command("join"))
      .description(t.join())
      .argument("<link>", t.joinLink())
      .option("--watch", t.watchFlag())
      .addHelpText("after", describeExamples([JOINING]))
      .action(async (link: string) =>
        launch(await (await commands()).join(await openApp(), link, join.optsWithGlobals())),
      );

    program
      .command("tables")
      .description(t.tables())
      .action(async () => (await commands()).listTables(await openApp(), program.opts()));
  },
};
