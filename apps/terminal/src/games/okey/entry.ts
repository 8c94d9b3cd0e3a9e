import type { GameEntry } from "../../frame/game.ts";
import { addCommands } from "./commands/index.ts";
import { addFlags } from "./flags.ts";

export const okeyEntry: GameEntry = {
  name: "okey",
  title: "Okey",
  about: "Draw and discard tiles to fill your rack with runs and sets",
  examples: [
    ["pegbox okey --guide", "Learn Okey in one short hand"],
    ["pegbox okey --help", "See all of Okey's flags and commands"],
  ],
  addCommands(command) {
    addFlags(command);
    addCommands(command);
  },
  loadLineMode: async () => (await import("./plain/lineMode.ts")).lineMode,
  loadScreens: async () => (await import("./screen/screens.tsx")).screens,
};
