import { t } from "@pegbox/messages/terminal-commands";
import { t as serving } from "@pegbox/messages/terminal-serve";
import { FAMILIES } from "@pegbox/play/catalogue";
import type { Command } from "commander";
import { describeExamples, wholeNumber } from "../../frame/flags.ts";
import type { Example } from "../../frame/game.ts";
import type { Feature } from "../../frame/plugins.ts";

const hostingExample = (): Example => [
  `pegbox host ${FAMILIES[0]} --server http://192.168.1.20:3000`,
  t.hostExample(),
];
const joiningExample = (): Example => ["pegbox join LINK", t.joinExample()];
const servingExample = (): Example => ["pegbox serve --host 0.0.0.0", serving.serveExample()];

const hosting = (): Promise<typeof import("./hosting/commands.ts")> =>
  import("./hosting/commands.ts");
const commands = (): Promise<typeof import("./commands.ts")> => import("./commands.ts");

function withName(command: Command): Command {
  return command.option("--name <name>", t.nameFlag());
}

export const tablesFeature: Feature = {
  get examples(): Feature["examples"] {
    return [servingExample(), hostingExample(), joiningExample()];
  },
  get menuEntries(): Feature["menuEntries"] {
    return [
      {
        key: "o",
        label: t.online(),
        open: async (app) => (await import("./screen/MyTables.tsx")).myTables(app),
      },
    ];
  },
  async addCommands(program, { games, openApp, launch }) {
    const host = program
      .command("host")
      .description(t.host())
      .usage("GAME --server URL [options]")
      .addHelpText("after", describeExamples([hostingExample()]));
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
      .addHelpText("after", describeExamples([joiningExample()]))
      .action(async (link: string) =>
        launch(await (await commands()).join(await openApp(), link, join.optsWithGlobals())),
      );

    program
      .command("tables")
      .description(t.tables())
      .action(async () => (await commands()).listTables(await openApp(), program.opts()));

    const serve = program
      .command("serve")
      .description(serving.serve())
      .option("--port <n>", serving.portFlag(), wholeNumber)
      .option("--host <address>", serving.hostFlag())
      .addHelpText("after", describeExamples([servingExample()]))
      .action(async () => (await hosting()).serve(serve.optsWithGlobals()));

    const site = program
      .command("site")
      .description(serving.site())
      .argument("<folder>", serving.siteFolder())
      .option("--base <path>", serving.baseFlag())
      .addHelpText(
        "after",
        describeExamples([["pegbox site out --base /games/pegbox", serving.siteExample()]]),
      )
      .action(async (folder: string) =>
        (await hosting()).writeSite(folder, site.optsWithGlobals()),
      );
  },
};
