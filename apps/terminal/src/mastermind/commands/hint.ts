import { createRandom, plural, type Random, unwrap } from "@pegbox/core";
import { describeContradiction, findContradiction } from "@pegbox/core/mastermind";
import { type Advice, chooseGuess } from "@pegbox/core/mastermind/solver";
import { freshSeed } from "@pegbox/play";
import { describeAdvice } from "@pegbox/play/mastermind";
import { reject } from "../../frame/exit.ts";
import { answer } from "../../frame/output.ts";
import { rulesOf } from "../flags.ts";
import type { CommandFlags } from "./flags.ts";
import { readRows } from "./words.ts";

export function runHint(words: readonly string[], flags: CommandFlags): void {
  const advice = advise(words, flags);
  answer(flags, advice, () => [describeAdvice(advice)]);
}

export function advise(words: readonly string[], flags: CommandFlags): Advice {
  const board = rulesOf(flags);
  const rows = readRows(board, words);
  const turnsLeft = board.turns - rows.length;
  if (turnsLeft < 1) {
    reject(`No turn is left: these rules allow ${plural(board.turns, "turn")}. See --turns.`);
  }
  const contradiction = findContradiction(board, rows);
  if (contradiction !== null) reject(describeContradiction(contradiction));
  const { guess, remaining, optimal } = unwrap(
    chooseGuess({ board, rows, turnsLeft }, flags.strategy ?? "best", randomFor(flags)),
  );
  return { guess, remaining, optimal };
}

/** Only the random strategy differs from run to run. */
export function randomFor({ seed, strategy }: CommandFlags): Random {
  return createRandom(seed ?? (strategy === "random" ? freshSeed() : "hint"));
}
