import { t } from "@pegbox/messages/okey101-entry";
import type { GameEntry } from "../../frame/game.ts";
import { addCommands } from "./commands/index.ts";
import { addFlags, addRuleFlags } from "./flags.ts";

export const entry: GameEntry = {
  about: t.about(),
  examples: [
    ["pegbox okey101 --guide", t.playExample()],
    ["pegbox okey101 --help", t.helpExample()],
  ],
  addCommands(command) {
    addFlags(command);
    addCommands(command);
  },
  addTableFlags: addRuleFlags,
  addArenaFlags: addRuleFlags,
  loadArenaGame: async () => (await import("./arenaGame.ts")).arenaGame,
  loadLineMode: async () => (await import("./plain/lineMode.ts")).lineMode,
  loadScreens: async () => (await import("./screen/screens.tsx")).screens,
  loadHistoryGame: async () => (await import("./historyGame.ts")).historyGame,
  loadTableGame: async () => (await import("./tableGame.tsx")).tableGame,
};
