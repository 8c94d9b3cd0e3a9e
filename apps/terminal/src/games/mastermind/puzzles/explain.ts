import { readerOf, unwrap } from "@pegbox/core";
import { OPTIONS } from "@pegbox/core/mastermind/rules";
import { m, t } from "@pegbox/messages/mastermind-puzzle-terminal";
import { t as puzzles } from "@pegbox/messages/mastermind-puzzles";
import {
  type DigitRange,
  type Explanation,
  explainRows,
  inSymbols,
  riddleOf,
  splitRows,
} from "@pegbox/play/games/mastermind/explain";
import { describeBoard } from "@pegbox/play/games/mastermind/puzzles";
import * as z from "zod/mini";
import { serveBatch } from "../../../frame/batch.ts";
import { reject } from "../../../frame/exit.ts";
import { askedIn, type GlobalFlags } from "../../../frame/flags.ts";
import { answer } from "../../../frame/output.ts";
import { answersByEar } from "../../../frame/screenReader.ts";
import { typedRow } from "../commands/typedRequest.ts";
import { readRows } from "../commands/words.ts";
import { rowLines, stepReport } from "./report.ts";

interface ExplainFlags extends GlobalFlags {
  readonly digits?: DigitRange;
  readonly batch?: boolean;
}

export async function runExplain(words: readonly string[], flags: ExplainFlags): Promise<void> {
  if (flags.batch) return words.length > 0 ? reject(m.batchTakesNoRows()) : serve(flags);
  const explanation = explain(words, flags);
  const { board, symbols, rows, steps, conclusion } = inSymbols(explanation);
  const byEar = await answersByEar(flags);
  answer(flags, reportOf(explanation, flags), () => [
    t.boardIs({ board: describeBoard(board, symbols) }),
    ...rowLines(rows, byEar),
    "",
    ...steps.map(({ text }, at) =>
      puzzles.numberedStep({ step: at + 1, steps: steps.length, text }),
    ),
    conclusion,
  ]);
}

function explain(words: readonly string[], flags: ExplainFlags): Explanation {
  const texts = words.flatMap(splitRows);
  const riddle = unwrap(riddleOf({ ...askedIn(OPTIONS, flags), range: flags.digits }, texts));
  return unwrap(explainRows(riddle, readRows(riddle.board, texts)));
}

/** Digits that only count along a palette are letters here, as in every command's JSON. */
function reportOf(explanation: Explanation, { digits }: ExplainFlags): object {
  const { remaining, steps, code } = digits === undefined ? explanation : inSymbols(explanation);
  return { remaining, steps: steps.map(stepReport), code };
}

function serve(flags: ExplainFlags): Promise<void> {
  const read = readerOf(m.request(), z.object({ rows: z.array(typedRow) }));
  return serveBatch(read, ({ rows }) => reportOf(explain(rows, flags), flags));
}
