import type { GameEntry } from "../frame/game.ts";
import { addFlags } from "./flags.ts";

export const minesweeperEntry: GameEntry = {
  name: "minesweeper",
  title: "Minesweeper",
  about: "Clear a minefield by its numbers",
  examples: [
    ["pegbox minesweeper --level expert --no-guess", "Clear a board that needs no luck"],
    ["pegbox minesweeper --help", "See all of Minesweeper's flags and commands"],
  ],
  addCommands: addFlags,
  loadLineMode: async () => (await import("./plain/lineMode.ts")).lineMode,
  loadScreens: async () => (await import("./screen/screens.tsx")).screens,
};
