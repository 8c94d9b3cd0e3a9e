import { t } from "@pegbox/messages/arena-commands";
import { FAMILIES } from "@pegbox/play/catalogue";
import { addProgramFlags, repeated } from "../../frame/arena/flags.ts";
import { describeExamples, wholeNumber } from "../../frame/flags.ts";
import type { Example } from "../../frame/game.ts";
import type { Feature } from "../../frame/plugins.ts";

const rankingExample = (): Example => [`pegbox arena ${FAMILIES[0]} --run ./mybot`, t.example()];

export const arenaFeature: Feature = {
  get examples(): Feature["examples"] {
    return [rankingExample()];
  },
  menuEntries: [],
  async addCommands(program, { games, launch }) {
    const arena = program
      .command("arena")
      .description(t.arena())
      .usage("GAME [options]")
      .addHelpText("after", describeExamples([rankingExample()]));
    for (const game of FAMILIES) {
      const { entry } = await games[game]();
      const command = arena.command(game).description(t.game({ game }));
      entry.addArenaFlags(command);
      command.optionsGroup(t.heading()).option("--bot <name>", t.bot(), repeated);
      addProgramFlags(command, "arena")
        .option("--games <n>", t.games(), wholeNumber)
        .option("--threads <n>", t.threads(), wholeNumber)
        .option("--stderr", t.stderr())
        .option("--save <n>", t.save(), wholeNumber)
        .option("--output <folder>", t.output())
        .action(async () => {
          const { runArena } = await import("./command.ts");
          await runArena(await entry.loadArenaGame(), command.optsWithGlobals());
        });
    }
    arena
      .command("replay")
      .description(t.replay())
      .argument("<file>", t.replayFile())
      .action(async (file: string) =>
        launch(await (await import("./replay.ts")).replayFile(games, file, program.opts())),
      );
  },
};
