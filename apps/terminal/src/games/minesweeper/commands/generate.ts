import { deriveSeed, unwrap } from "@pegbox/core";
import { formatLayout, type Layout } from "@pegbox/core/minesweeper";
import { generate } from "@pegbox/core/minesweeper/solver";
import { m } from "@pegbox/messages/minesweeper-answers";
import { m as options } from "@pegbox/messages/minesweeper-options";
import { freshSeed } from "@pegbox/play";
import { within } from "../../../frame/arena/series.ts";
import { reject } from "../../../frame/exit.ts";
import { answer } from "../../../frame/output.ts";
import { readBoard, writeBoard } from "../boardFile.ts";
import { rulesOf } from "../flags.ts";
import type { CommandFlags } from "./flags.ts";

const MOST_BOARDS = 100_000;
const MOST_CELLS = 50_000_000;

export async function runGenerate(flags: CommandFlags): Promise<void> {
  const { output, board, count = 1 } = flags;
  if (flags.strict) reject(options.strictFixed());
  if (count > 1 && (output ?? board) !== undefined) {
    reject(m.oneBoard());
  }
  const boards = board === undefined ? makeBoards(flags) : [unwrap(await readBoard(board))];
  if (output !== undefined) unwrap(await writeBoard(output, boards[0] as Layout));
  answer(flags, { boards }, () => [boards.map(formatLayout).join("\n").trimEnd()]);
}

function makeBoards(flags: CommandFlags): Layout[] {
  const rules = rulesOf(flags);
  const most = Math.min(MOST_BOARDS, Math.floor(MOST_CELLS / (rules.width * rules.height)));
  const seed = flags.seed ?? freshSeed();
  return Array.from({ length: within("--count", flags.count ?? 1, most) }, (_, board) =>
    unwrap(generate(rules, deriveSeed(seed, "board", board))),
  );
}
