import { unwrap } from "@pegbox/core";
import {
  formatFeedback,
  formatRow,
  isWinning,
  LIMITS,
  type Row,
  scoreRow,
} from "@pegbox/core/mastermind";
import { chooseGuess } from "@pegbox/core/mastermind/solver";
import { m, t } from "@pegbox/messages/mastermind-output";
import { reject } from "../../../frame/exit.ts";
import { print } from "../../../frame/output.ts";
import { rulesOf } from "../flags.ts";
import type { CommandFlags } from "./flags.ts";
import { randomFor } from "./hint.ts";
import { wordingFor } from "./wording.ts";
import { readCodes } from "./words.ts";

export async function runBreak(words: readonly string[], flags: CommandFlags): Promise<void> {
  if (flags.json) {
    print(JSON.stringify(reportBreak(words, flags)));
    return;
  }
  const word = await wordingFor(flags);
  const rows: Row[] = [];
  for (const row of breakCode(words, flags)) print(word(`${rows.push(row)}. ${formatRow(row)}`));
  print(
    rows.some(isWinning)
      ? t.broken({ guesses: rows.length })
      : t.notBroken({ guesses: rows.length }),
  );
}

export function reportBreak(words: readonly string[], flags: CommandFlags): object {
  const rows = [...breakCode(words, flags)];
  return {
    rows: rows.map(({ guess, feedback }) => ({ guess, feedback: formatFeedback(feedback) })),
  };
}

function* breakCode(words: readonly string[], flags: CommandFlags): Generator<Row> {
  const board = rulesOf(flags);
  const [code, ...more] = readCodes(board, words);
  if (code === undefined || more.length > 0) reject(m.breakUsage());
  const random = randomFor(flags);
  // A large board outlasts a preset's turns, so only a limit that was asked for stops the show.
  const turns = flags.turns ?? LIMITS.turns.most;
  let rows: readonly Row[] = [];
  while (rows.length < turns && !rows.some(isWinning)) {
    const position = { board, rows, turnsLeft: turns - rows.length };
    const row = scoreRow(
      code,
      unwrap(chooseGuess(position, flags.strategy ?? "best", random)).guess,
    );
    rows = [...rows, row];
    yield row;
  }
}
