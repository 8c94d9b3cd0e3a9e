import { OPTIONS } from "@pegbox/core/minesweeper/rules";
import { t } from "@pegbox/messages/minesweeper-entry";
import { addOptionFlags } from "../../frame/flags.ts";
import type { ContestEntry } from "../../frame/game.ts";
import { addSolverCommands } from "./commands/index.ts";
import { addFlags, addRuleFlags } from "./flags.ts";

export const entry: ContestEntry = {
  about: t.about(),
  examples: [
    ["pegbox minesweeper --level expert --no-guess", t.playExample()],
    ["pegbox minesweeper --help", t.helpExample()],
  ],
  addCommands(command) {
    addFlags(command);
    addSolverCommands(command);
  },
  challengeExample: [
    "pegbox challenge minesweeper --level expert --no-guess",
    t.challengeExample(),
  ],
  describeChallenge: (command) => addFlags(command.description(t.challenge())),
  addTableFlags: addRuleFlags,
  addArenaFlags: (command) => addOptionFlags(command, OPTIONS),
  loadArenaGame: async () => (await import("./arenaGame.ts")).arenaGame,
  loadLineMode: async () => (await import("./plain/lineMode.ts")).lineMode,
  loadScreens: async () => (await import("./screen/screens.tsx")).screens,
  loadHistoryGame: async () => (await import("./historyGame.ts")).historyGame,
  loadTableGame: async () => (await import("./tableGame.tsx")).tableGame,
};
