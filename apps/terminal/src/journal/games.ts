import type { Command } from "commander";
import { addRuleFlags as addMastermindFlags } from "../mastermind/flags.ts";
import { addFlags as addMinesweeperFlags } from "../minesweeper/flags.ts";
import type { JournalGame, PuzzleGame } from "./journalGame.ts";

const LOADERS = {
  mastermind: () => import("../mastermind/journalGame.ts"),
  minesweeper: () => import("../minesweeper/journalGame.ts"),
  okey: () => import("../okey/journalGame.ts"),
} satisfies Record<string, () => Promise<{ journalGame: unknown }>>;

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

export async function loadJournalGame(name: Name): Promise<JournalGame> {
  const loaded: { journalGame: unknown } = await LOADERS[name]();
  return loaded.journalGame as JournalGame;
}

export async function loadPuzzleGame(name: PuzzleName): Promise<PuzzleGame> {
  return (await loadJournalGame(name)) as PuzzleGame;
}
