import type { Command } from "commander";
import { addRuleFlags as addMastermindFlags } from "../../games/mastermind/flags.ts";
import { addFlags as addMinesweeperFlags } from "../../games/minesweeper/flags.ts";
import type { HistoryGame, PuzzleGame } from "./historyGame.ts";

const LOADERS = {
  mastermind: () => import("../../games/mastermind/historyGame.ts"),
  minesweeper: () => import("../../games/minesweeper/historyGame.ts"),
  okey: () => import("../../games/okey/historyGame.ts"),
} satisfies Record<string, () => Promise<{ historyGame: unknown }>>;

type Name = keyof typeof LOADERS;

export type PuzzleName = Exclude<Name, "okey">;

export const GAME_NAMES = Object.keys(LOADERS) as readonly Name[];

/** The games that have dailies and challenges. */
export const PUZZLES: readonly { name: PuzzleName; describeChallenge(command: Command): void }[] = [
  {
    name: "mastermind",
    describeChallenge: (command) =>
      addMastermindFlags(
        command
          .description("Hide a code in a link")
          .argument("[code...]", "by default, a random one"),
      ),
  },
  {
    name: "minesweeper",
    describeChallenge: (command) =>
      addMinesweeperFlags(command.description("Hide a board in a link")),
  },
];

export async function loadHistoryGame(name: Name): Promise<HistoryGame> {
  const loaded: { historyGame: unknown } = await LOADERS[name]();
  return loaded.historyGame as HistoryGame;
}

export async function loadPuzzleGame(name: PuzzleName): Promise<PuzzleGame> {
  return (await loadHistoryGame(name)) as PuzzleGame;
}
