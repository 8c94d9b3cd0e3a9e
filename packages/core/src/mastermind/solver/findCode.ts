import { type Code, palette } from "../code.ts";
import { score } from "../feedback.ts";
import { fits, type Row } from "../row.ts";
import type { Board } from "../rules.ts";

/** Some code that fits every row, or undefined if none does. Exact on every board. */
export function findCode(board: Board, rows: readonly Row[]): Code | undefined {
  function extend(start: string): Code | undefined {
    const left = board.pegs - start.length;
    if (left === 0) return fits(start, rows) ? start : undefined;
    for (const { guess, feedback } of rows) {
      const { black, white } = score(start, guess);
      const blacksShort = feedback.black - black;
      const pegsShort = blacksShort + feedback.white - white;
      if (Math.min(blacksShort, pegsShort) < 0 || Math.max(blacksShort, pegsShort) > left) return;
    }
    for (const colour of palette(board)) {
      const code = board.repeats || !start.includes(colour) ? extend(start + colour) : undefined;
      if (code !== undefined) return code;
    }
  }
  return extend("");
}
