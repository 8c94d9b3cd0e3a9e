import type { Random } from "@pegbox/core";
import type { Board, Code } from "@pegbox/core/mastermind";
import { learnHabits, type PastGame } from "./habits.ts";
import { PlayerModel } from "./solver/model.ts";

/** Drawing evenly from so many keeps every code's chance under 2%. */
const CHOICES = 52;
/** Games for which a code rests after it has been set. */
const REST = 20;

/** The codes that this player's habits should find last. The setter draws one evenly. */
export function cunningCodes(board: Board, past: readonly PastGame[], random: Random): Code[] {
  const habits = learnHabits(past);
  const model = new PlayerModel(board, habits, random);
  // On a tiny board, resting more than half of the codes would give the next one away.
  const resting = past.slice(-Math.min(REST, Math.floor(model.codes.length / 2)));
  const rested = (code: Code): boolean => resting.every((game) => game.code !== code);
  if (habits.games.length === 0) return model.codes.filter(rested);

  const expected = model.expectedGuesses();
  return model.codes
    .map((code, index) => ({ code, guesses: expected[index] ?? 0 }))
    .filter(({ code }) => rested(code))
    .sort((a, b) => b.guesses - a.guesses)
    .slice(0, CHOICES)
    .map(({ code }) => code);
}
