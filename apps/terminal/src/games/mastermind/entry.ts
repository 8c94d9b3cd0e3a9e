import type { GameEntry } from "../../frame/game.ts";
import { addCommands } from "./commands/index.ts";

export const mastermindEntry: GameEntry = {
  name: "mastermind",
  title: "Mastermind",
  about: "Break a code of coloured pegs, or set one",
  examples: [
    ["pegbox mastermind --rules classic", "Break the computer's code"],
    ["pegbox mastermind hint RGBY=1B2W", "Get the next guess"],
    ["pegbox mastermind --help", "See all of Mastermind's flags and commands"],
  ],
  addCommands,
  loadLineMode: async () => (await import("./plain/lineMode.ts")).lineMode,
  loadScreens: async () => (await import("./screen/screens.tsx")).screens,
};
