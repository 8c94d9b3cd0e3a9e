import { listed, quote } from "@pegbox/core";
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { fail, guardProcess, reject } from "./exit.ts";
import { describeExamples, type GlobalFlags } from "./flags.ts";
import type { Destination } from "./launch.ts";
import type { Plugins } from "./plugins.ts";

export async function runProgram(plugins: Plugins): Promise<void> {
  guardProcess();
  await createProgram(plugins).parseAsync().catch(fail);
}

function createProgram(plugins: Plugins): Command {
  const { games, features } = plugins;
  const program = new Command("pegbox")
    .description("Games of hidden information. By itself, it opens the menu.")
    .version(manifest.version, "-V, --version", "print the version")
    .helpOption("-h, --help", "print this help")
    .helpCommand("help [command]", "print the help for a command")
    .option("--plain", "line mode, for pipes and screen readers")
    .option("--seed <text>", "make the run repeat")
    .option("--json", "print one JSON value and nothing else")
    .configureHelp({ showGlobalOptions: true })
    // Commander has already printed its message, and `fail` picks the exit code.
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, "pegbox:")) })
    .exitOverride()
    .addHelpText(
      "after",
      describeExamples([
        ["pegbox", "Open the menu"],
        ["pegbox resume", "Go on with the latest game"],
        ...[...games, ...features].flatMap((part) => part.examples),
      ]),
    );

  async function go(destination: Destination): Promise<void> {
    const { launch } = await import("./launch.ts");
    await launch(plugins, destination, program.opts<GlobalFlags>());
  }

  function playsBy(command: Command, destination: () => Destination): void {
    command.allowExcessArguments().action(async () => {
      refuseStrayWord(command);
      await go(destination());
    });
  }

  for (const game of games) {
    const command = program.command(game.name).description(game.about);
    game.addCommands(command);
    playsBy(command, () => ({ game, source: { type: "flags", flags: command.opts() } }));
  }
  playsBy(program.command("resume").description("Go on with the latest game"), () => "latest");
  for (const feature of features) feature.addCommands(program, go);
  // Last, because commands inherit its leave to take stray words.
  playsBy(program, () => "menu");
  return program;
}

/** A command that plays by itself would otherwise call a mistyped subcommand an excess argument. */
function refuseStrayWord(command: Command): void {
  const [word] = command.args;
  if (word === undefined) return;
  const names = command.commands.map((known) => known.name());
  const choices = names.length === 0 ? "" : ` Choose ${listed(names, "or")}.`;
  reject(`There is no command ${quote(word)}.${choices}`);
}
