import { type Board, type Feedback, score } from "@pegbox/core/mastermind";
import { m } from "@pegbox/messages/mastermind-commands";
import { reject } from "../../../frame/exit.ts";
import { readCodes } from "./words.ts";

export function scoreWords(board: Board, words: readonly string[]): Feedback {
  const [code, guess, ...more] = readCodes(board, words);
  if (code === undefined || guess === undefined || more.length > 0) {
    reject(m.scoreUsage());
  }
  return score(code, guess);
}
