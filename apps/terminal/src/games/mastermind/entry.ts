import { t } from "@pegbox/messages/mastermind-entry";
import type { ContestEntry } from "../../frame/game.ts";
import { addArenaFlags } from "./arenaFlags.ts";
import { addCommands } from "./commands/index.ts";
import { addRuleFlags } from "./flags.ts";

export const entry: ContestEntry = {
  about: t.about(),
  examples: [
    ["pegbox mastermind --rules classic", t.playExample()],
    ["pegbox mastermind hint RGBY=1B2W", t.hintExample()],
    ["pegbox mastermind --help", t.helpExample()],
  ],
  addCommands,
  challengeExample: ["pegbox challenge mastermind RGYB", t.challengeExample()],
  describeChallenge: (command) =>
    addRuleFlags(command.description(t.challenge()).argument("[code...]", t.challengeCode())),
  addTableFlags: addRuleFlags,
  addArenaFlags,
  loadArenaGame: async () => (await import("./arenaGame.ts")).arenaGame,
  loadLineMode: async () => (await import("./plain/lineMode.ts")).lineMode,
  loadScreens: async () => (await import("./screen/screens.tsx")).screens,
  loadHistoryGame: async () => (await import("./historyGame.ts")).historyGame,
  loadTableGame: async () => (await import("./tableGame.ts")).tableGame,
};
