import type { Command } from "commander";
import { describeExamples, type GlobalFlags, oneOf, wholeNumber } from "../../frame/flags.ts";
import type { Activity, Feature, MenuEntry } from "../../frame/plugins.ts";
import { GAME_NAMES, PUZZLES, type PuzzleName } from "./games.ts";

type Launch = (activity: Activity) => Promise<void>;

const DAILY = ["pegbox daily mastermind", "Play today's code"] as const;
const STATS = ["pegbox stats", "See your statistics"] as const;

const records = (): Promise<typeof import("./records.ts")> => import("./records.ts");
const puzzles = (): Promise<typeof import("./puzzles.ts")> => import("./puzzles.ts");
const transfer = (): Promise<typeof import("./transfer.ts")> => import("./transfer.ts");

const MENU_ENTRIES: readonly MenuEntry[] = [
  {
    key: "d",
    label: "Dailies",
    open: async (app) => (await import("./screen/dailies.tsx")).dailiesPage(app),
    inLines: async (app, io) => (await puzzles()).chooseDaily(app, io),
  },
  {
    key: "c",
    label: "Challenge",
    open: async (app) => (await import("./screen/challenges.tsx")).challengesPage(app),
  },
  {
    key: "s",
    label: "Statistics",
    open: async (app) => (await records()).stats({}).onScreen(app),
    inLines: async (app, io) => (await records()).stats({ plain: true }).inLines(app, io),
  },
  {
    key: "y",
    label: "History",
    open: async (app) => (await records()).history({}).onScreen(app),
    inLines: async (app, io) => (await records()).history({}).inLines(app, io),
  },
  {
    key: "b",
    label: "Backup",
    open: async (app) => (await import("./screen/backup.tsx")).backupPage(app),
  },
  {
    key: "t",
    label: "Settings",
    open: async (app) => (await import("./screen/Settings.tsx")).settingsPage(app),
  },
];

export const historyFeature: Feature = {
  examples: [DAILY, STATS],
  menuEntries: MENU_ENTRIES,
  addCommands(program, launch) {
    addPuzzles(program, launch);
    addRecords(program, launch);
    addHousekeeping(program);
  },
};

function addPuzzles(program: Command, launch: Launch): void {
  const names = PUZZLES.map(({ name }) => name);
  const daily = program
    .command("daily")
    .description("Play the day's code or board, or see how it went")
    .argument("[game]", `${names.join(" or ")}; without one, how both stand`, oneOf(names))
    .option("--date <YYYY-MM-DD>", "another day's (default: today)")
    .addHelpText("after", describeExamples([DAILY]))
    .action(async (game?: PuzzleName) =>
      launch((await puzzles()).daily(game, daily.optsWithGlobals())),
    );

  const challenge = program
    .command("challenge")
    .description("Make a link that holds a code or a board, or play one")
    .usage("LINK | GAME [options]")
    .argument("<link>", "the whole link, or the part after its #")
    .addHelpText(
      "after",
      describeExamples([
        ["pegbox challenge mastermind RGYB", "Make a link that hides a code"],
        ["pegbox challenge minesweeper --level expert --no-guess", "Make a link to a board"],
        ["pegbox challenge LINK", "Play a friend's"],
      ]),
    )
    .action(async (link: string) => launch((await puzzles()).challenge(link)));
  for (const { name, describeChallenge } of PUZZLES) {
    const command = challenge.command(name);
    describeChallenge(command);
    command
      .optionsGroup("Link:")
      .option("--server <url>", "where `npm run web` is running (default: http://127.0.0.1:3000)")
      .action(async () =>
        (await puzzles()).makeChallenge(name, command.args.join(" "), command.optsWithGlobals()),
      );
  }
}

function addRecords(program: Command, launch: Launch): void {
  const stats = program
    .command("stats")
    .description("Show your statistics")
    .option("--wait", "in line mode, wait for the coach to grade your latest games")
    .action(async () => launch((await records()).stats(stats.optsWithGlobals())));
  const history = program
    .command("history")
    .description("List your games, the latest first")
    .argument("[game]", `only ${GAME_NAMES.join(", ")}`, oneOf(GAME_NAMES))
    .option("--limit <n>", "how many (default: 50 in line mode, and otherwise all)", wholeNumber)
    .action(async (game?: string) =>
      launch((await records()).history({ ...history.optsWithGlobals(), game })),
    );
  program
    .command("replay")
    .description("Step through a game, with the coach's view of each move")
    .argument("<id>", "as `pegbox history` lists it, or any start of it that no other has")
    .action(async (id: string) => launch((await records()).replay(id, program.opts())));
  const deleting = program
    .command("delete")
    .description("Remove a game from your history and statistics for good")
    .argument("<id>", "as for `pegbox replay`")
    .option("--yes", "do not ask first")
    .action(async (id: string) => (await records()).deleteCommand(id, deleting.optsWithGlobals()));
}

function addHousekeeping(program: Command): void {
  const flags = (): GlobalFlags => program.opts();
  const exporting = program
    .command("export")
    .description("Write all your games and preferences to a file")
    .argument("<file>", "where to write, or - for stdout")
    .option("--force", "write over a file that is not an earlier export")
    .action(async (file: string) =>
      (await transfer()).exportCommand(file, exporting.optsWithGlobals()),
    );
  program
    .command("import")
    .description("Merge an exported file into your games")
    .argument("<file>", "from either app, or - for stdin")
    .action(async (file: string) => (await transfer()).importCommand(file, flags()));
  const themes = ["system", "light", "dark"];
  const settings = program
    .command("settings")
    .description("Show or change the colours")
    .option("--theme <name>", `your terminal's background: ${themes.join(", ")}`, oneOf(themes))
    .option("--high-contrast", "stronger colours, and no faint text")
    .option("--no-high-contrast", "the usual colours")
    .action(async () =>
      (await import("./settings.ts")).settingsCommand(settings.optsWithGlobals()),
    );
}
