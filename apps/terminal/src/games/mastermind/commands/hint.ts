import { createRandom, type Random, unwrap } from "@pegbox/core";
import { contradictionMessage, findContradiction, fits, isWinning } from "@pegbox/core/mastermind";
import { longSearchWarning } from "@pegbox/core/mastermind/reach";
import { type Advice, chooseGuess, countCodes } from "@pegbox/core/mastermind/solver";
import { say } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/mastermind-output";
import { freshSeed } from "@pegbox/play";
import { adviceMessage } from "@pegbox/play/games/mastermind";
import { reject } from "../../../frame/exit.ts";
import { answer, warn } from "../../../frame/output.ts";
import { rulesOf } from "../flags.ts";
import type { CommandFlags } from "./flags.ts";
import { wordingFor } from "./wording.ts";
import { readRows } from "./words.ts";

interface Hint extends Advice {
  /** The guess cannot be the code, and is played for what it finds out. */
  readonly probe: boolean;
  /** A row has broken the code already, and `guess` is that code. */
  readonly solved: boolean;
}

export async function runHint(words: readonly string[], flags: CommandFlags): Promise<void> {
  const hint = advise(words, flags);
  const word = await wordingFor(flags);
  answer(flags, hint, () => [
    word(
      hint.solved ? t.alreadyBroken({ code: hint.guess }) : say(adviceMessage(hint, hint.probe)),
    ),
  ]);
}

export function advise(words: readonly string[], flags: CommandFlags): Hint {
  const board = rulesOf(flags);
  const rows = readRows(board, words);
  const won = rows.find(isWinning);
  const turnsLeft = board.turns - rows.length;
  if (turnsLeft < (won === undefined ? 1 : 0)) {
    reject(m.noTurnLeft({ turns: board.turns }));
  }
  const contradiction = findContradiction(board, rows);
  if (contradiction !== null) reject(contradictionMessage(contradiction));
  if (flags.strategy === "optimal") {
    const warning = longSearchWarning(board, "optimal", { remaining: countCodes(board, rows) });
    warn(warning && say(warning));
  }
  const { guess, remaining, optimal } =
    won === undefined
      ? unwrap(chooseGuess({ board, rows, turnsLeft }, flags.strategy ?? "best", randomFor(flags)))
      : { guess: won.guess, remaining: 1, optimal: true };
  return { guess, remaining, optimal, probe: !fits(guess, rows), solved: won !== undefined };
}

/** Only the random strategy differs from run to run. */
export function randomFor({ seed, strategy }: CommandFlags): Random {
  return createRandom(seed ?? (strategy === "random" ? freshSeed() : "hint"));
}
