import { type Hint, hint } from "@pegbox/ai/minesweeper";
import { unwrap } from "@pegbox/core";
import { formatCell, type Position } from "@pegbox/core/minesweeper";
import { t } from "@pegbox/messages/minesweeper-answers";
import type { CommandFlags } from "./flags.ts";
import { answerPositions } from "./input.ts";

export function runHint(flags: CommandFlags, file: string | undefined): Promise<void> {
  const source = { firstClick: flags.firstClick };
  function advise(position: Position): Omit<Hint, "message"> {
    // The catalogue's codes are free to change, so they stay out of the JSON.
    const { message: _, ...found } = unwrap(hint(position, source));
    return found;
  }
  return answerPositions(flags, file, advise, ({ safe, guess, reason }) => [
    ...(safe.length > 0 ? [t.safeCells({ cells: safe.map(formatCell) })] : []),
    ...(guess === null ? [] : [t.bestGuess({ cell: formatCell(guess) })]),
    reason,
  ]);
}
