import { quote } from "@pegbox/core";
import { LANGUAGES } from "@pegbox/messages";
import { t as words } from "@pegbox/messages/languages";
import { m, t } from "@pegbox/messages/terminal-commands";
import { CATALOGUE, FAMILIES, isFamily } from "@pegbox/play/catalogue";
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { addProgramFlags } from "./arena/flags.ts";
import { fail, guardProcess, reject } from "./exit.ts";
import { describeExamples, type GlobalFlags, oneOf } from "./flags.ts";
import type { Example } from "./game.ts";
import { joinGameName } from "./gameName.ts";
import { speak, wantedLanguage } from "./language.ts";
import type { Destination } from "./launch.ts";
import type { App, Plugins } from "./plugins.ts";
import { reword } from "./usage.ts";

/** Commander's own headings, which it offers for rewording only as text. */
const HEADINGS = new Map([
  ["Usage:", t.usageHeading],
  ["Arguments:", t.argumentsHeading],
  ["Options:", t.optionsHeading],
  ["Global Options:", t.globalOptionsHeading],
  ["Commands:", t.commandsHeading],
]);

export async function runProgram(plugins: Plugins): Promise<void> {
  guardProcess();
  const words = joinGameName(process.argv.slice(2));
  await wantedLanguage()
    .then(speak)
    .then(() => createProgram(plugins, words[0]))
    .then((program) => program.parseAsync(words, { from: "user" }))
    .catch(fail);
}

async function createProgram({ features, ...lists }: Plugins, first?: string): Promise<Command> {
  const { games } = lists;
  const examples: Example[] = [
    ["pegbox", t.openMenu()],
    ["pegbox resume", t.resume()],
  ];
  const program = new Command("pegbox")
    .description(t.about())
    .version(manifest.version, "-V, --version", t.versionFlag())
    .helpOption("-h, --help", t.helpFlag())
    .helpCommand("help [command]", t.helpCommand())
    .option("--plain", t.plainFlag())
    .option("--screen-reader", t.screenReaderFlag())
    .option("--no-screen-reader", t.noScreenReaderFlag())
    .option("--lang <name>", words.flag({ languages: LANGUAGES }), oneOf(LANGUAGES))
    .option("--seed <text>", t.seedFlag())
    .option("--json", t.jsonFlag())
    .configureHelp({
      showGlobalOptions: true,
      styleOptionText: reword,
      styleSubcommandText: reword,
      styleTitle: (title) => HEADINGS.get(title)?.() ?? title,
      optionDescription: ({ description, defaultValue }) =>
        defaultValue === undefined
          ? description
          : t.withDefault({ description, value: JSON.stringify(defaultValue) }),
    })
    // Commander has already printed its message, and `fail` picks the exit code.
    .configureOutput({
      outputError: (text, write) => write(reword(text).replace(/^error:/, "pegbox:")),
    })
    .exitOverride()
    .addHelpText("after", () => describeExamples(examples));

  async function openApp(): Promise<App> {
    const { openServices } = await import("./app.ts");
    return { ...lists, ...openServices(program.opts<GlobalFlags>().seed) };
  }

  async function go(destination: Destination): Promise<void> {
    const [app, { launch }] = await Promise.all([openApp(), import("./launch.ts")]);
    await launch(app, features, destination, program.opts<GlobalFlags>());
  }

  function playsBy(command: Command, destination: () => Destination): void {
    command.allowExcessArguments().action(async () => {
      refuseStrayWord(command);
      await go(destination());
    });
  }

  // A game's own command starts without the other games and the features.
  for (const game of isFamily(first) ? [first] : FAMILIES) {
    const { entry } = await games[game]();
    const command = program.command(game).description(entry.about);
    entry.addCommands(command);
    if (CATALOGUE[game].seats.most > 1) addProgramFlags(command, "match");
    examples.push(...entry.examples);
    playsBy(command, () => ({ game, source: { type: "flags", flags: command.opts() } }));
  }
  playsBy(program.command("resume").description(t.resume()), () => "latest");
  for (const feature of features.filter(({ family }) => !isFamily(first) || family === first)) {
    await feature.addCommands(program, { games, openApp, launch: go });
    examples.push(...feature.examples);
  }
  // Last, because commands would inherit its allowance of excess arguments.
  playsBy(program, () => "menu");
  return program;
}

/** A command that plays by itself would otherwise call a mistyped subcommand an excess argument. */
function refuseStrayWord(command: Command): void {
  const [word] = command.args;
  if (word === undefined) return;
  const names = command.commands.map((known) => known.name());
  reject(m.noSuchCommand({ word: quote(word), any: names.length > 0, names }));
}
