import { LANGUAGES } from "@pegbox/messages";
import { t as words } from "@pegbox/messages/languages";
import { t } from "@pegbox/messages/terminal-commands";
import { CONTEST_FAMILIES, type ContestFamily, FAMILIES } from "@pegbox/play/catalogue";
import type { Command } from "commander";
import { describeExamples, oneOf, wholeNumber } from "../../frame/flags.ts";
import type { Example } from "../../frame/game.ts";
import type { CommandContext, Feature, MenuEntry } from "../../frame/plugins.ts";

const dailyExample = (): Example => [`pegbox daily ${CONTEST_FAMILIES[0]}`, t.dailyExample()];
const statsExample = (): Example => ["pegbox stats", t.statsExample()];

const records = (): Promise<typeof import("./records.ts")> => import("./records.ts");
const contests = (): Promise<typeof import("./contests.ts")> => import("./contests.ts");
const transfer = (): Promise<typeof import("./transfer.ts")> => import("./transfer.ts");

const menuEntries = (): readonly MenuEntry[] => [
  {
    key: "d",
    label: t.dailiesEntry(),
    open: async (app) => (await import("./screen/dailies.tsx")).dailiesPage(app),
    inLines: { word: "dailies", run: async (app, io) => (await contests()).chooseDaily(app, io) },
  },
  {
    key: "c",
    label: t.challengeEntry(),
    open: async (app) => (await import("./screen/challenges.tsx")).challengesPage(app),
  },
  {
    key: "s",
    label: t.statisticsEntry(),
    open: async (app) => (await records()).stats({}).onScreen(app),
    inLines: {
      word: "statistics",
      run: async (app, io) => (await records()).stats({ plain: true }).inLines(app, io),
    },
  },
  {
    key: "y",
    label: t.historyEntry(),
    open: async (app) => (await records()).history({}).onScreen(app),
    inLines: {
      word: "history",
      run: async (app, io) => (await records()).history({}).inLines(app, io),
    },
  },
  {
    key: "b",
    label: t.backupEntry(),
    open: async (app) => (await import("./screen/backup.tsx")).backupPage(app),
  },
  {
    key: "t",
    label: t.settingsEntry(),
    open: async (app) => (await import("./screen/Settings.tsx")).settingsPage(app),
  },
];

export const historyFeature: Feature = {
  get examples(): Feature["examples"] {
    return [dailyExample(), statsExample()];
  },
  get menuEntries(): Feature["menuEntries"] {
    return menuEntries();
  },
  beforeScreens: async (app) => (await import("./screen/look.ts")).applySavedLook(app),
  async addCommands(program, context) {
    await addContests(program, context);
    addRecords(program, context);
    addBackupAndSettings(program, context);
  },
};

async function addContests(
  program: Command,
  { games, openApp, launch }: CommandContext,
): Promise<void> {
  const entries = await Promise.all(
    CONTEST_FAMILIES.map(async (name) => ({ ...(await games[name]()).entry, name })),
  );
  const daily = program
    .command("daily")
    .description(t.daily())
    .argument("[game]", t.dailyGame({ games: CONTEST_FAMILIES }), oneOf(CONTEST_FAMILIES))
    .option("--date <YYYY-MM-DD>", t.dateFlag())
    .option("--calendar", t.calendarFlag())
    .addHelpText("after", describeExamples([dailyExample()]))
    .action(async (game?: ContestFamily) =>
      launch((await contests()).daily(game, daily.optsWithGlobals())),
    );

  const challenge = program
    .command("challenge")
    .description(t.challenge())
    .usage("LINK | GAME [options]")
    .argument("<link>", t.challengeLink())
    .addHelpText(
      "after",
      describeExamples([
        ...entries.map((entry) => entry.challengeExample),
        ["pegbox challenge LINK", t.challengeExample()],
      ]),
    )
    .action(async (link: string) => launch((await contests()).challenge(link)));
  for (const { name, describeChallenge } of entries) {
    const command = challenge.command(name);
    describeChallenge(command);
    command
      .optionsGroup(t.linkHeading())
      .option("--server <url>", t.serverFlag())
      .action(async () =>
        (await contests()).makeChallenge(
          await openApp(),
          name,
          command.args.join(" "),
          command.optsWithGlobals(),
        ),
      );
  }
}

function addRecords(program: Command, { openApp, launch }: CommandContext): void {
  const stats = program
    .command("stats")
    .description(t.stats())
    .option("--wait", t.waitFlag())
    .action(async () => launch((await records()).stats(stats.optsWithGlobals())));
  const history = program
    .command("history")
    .description(t.history())
    .argument("[game]", t.historyGame({ games: FAMILIES }), oneOf(FAMILIES))
    .option("--limit <n>", t.limitFlag(), wholeNumber)
    .option("--wait", t.gradeEveryFlag())
    .action(async (game?: string) =>
      launch((await records()).history({ ...history.optsWithGlobals(), game })),
    );
  const replay = program
    .command("replay")
    .description(t.replay())
    .argument("<id>", t.replayId())
    .option("--grade-all", t.gradeAllFlag())
    .action(async (id: string) => launch((await records()).replay(id, replay.optsWithGlobals())));
  const deleting = program
    .command("delete")
    .description(t.delete())
    .argument("<id>", t.deleteId())
    .option("--yes", t.yesFlag())
    .action(async (id: string) =>
      (await records()).deleteCommand(await openApp(), id, deleting.optsWithGlobals()),
    );
}

function addBackupAndSettings(program: Command, { openApp }: CommandContext): void {
  const exporting = program
    .command("export")
    .description(t.export())
    .argument("<file>", t.exportFile())
    .option("--force", t.forceFlag())
    .action(async (file: string) =>
      (await transfer()).exportCommand(await openApp(), file, exporting.optsWithGlobals()),
    );
  program
    .command("import")
    .description(t.import())
    .argument("<file>", t.importFile())
    .action(async (file: string) =>
      (await transfer()).importCommand(await openApp(), file, program.opts()),
    );
  const themes = ["system", "light", "dark"];
  const languages = ["system", ...LANGUAGES];
  const motions = ["system", "reduced", "full"];
  const settings = program
    .command("settings")
    .description(t.settings())
    .option("--theme <name>", t.themeFlag({ themes }), oneOf(themes))
    .option("--high-contrast", t.highContrastFlag())
    .option("--no-high-contrast", t.usualContrastFlag())
    .option("--motion <name>", t.motionFlag({ motions }), oneOf(motions))
    .option("--language <name>", words.flag({ languages }), oneOf(languages))
    .action(async () =>
      (await import("./settings.ts")).settingsCommand(await openApp(), settings.optsWithGlobals()),
    );
}
