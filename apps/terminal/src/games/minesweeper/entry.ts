import type { GameEntry } from "../../frame/game.ts";
import { addSolverCommands } from "./commands/index.ts";
import { addFlags } from "./flags.ts";

export const minesweeperEntry: GameEntry = {
  name: "minesweeper",
  title: "Minesweeper",
  about: "Clear a minefield by its numbers",
  examples: [
    ["pegbox minesweeper --level expert --no-guess", "Clear a board that needs no luck"],
    ["pegbox minesweeper --help", "See all of Minesweeper's flags and commands"],
  ],
  addCommands(command) {
    addFlags(command);
    addSolverCommands(command);
  },
  loadLineMode: async () => (await import("./plain/lineMode.ts")).lineMode,
  loadScreens: async () => (await import("./screen/screens.tsx")).screens,
};
