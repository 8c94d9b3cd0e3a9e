import { type Board, palette } from "@pegbox/core/mastermind";
import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/mastermind-lines";
import { speakCode, speakFeedback } from "@pegbox/play/games/mastermind";
import type { LineIO } from "../../../frame/plain/lineIO.ts";

const ANY_CODE = "[RGBYPWCMOT]{2,10}";

/** Puts a sentence's notation into words: "RG 1B0W" becomes "red, green: 1 black, 0 white". */
export function speakNotation(text: string, board?: Board): string {
  const code = board ? `[${palette(board)}]{${board.pegs}}` : ANY_CODE;
  // Not part of a word or a number, nor the ROW that stands for a row's number in the help.
  const codes = new RegExp(
    `(?<![\\p{L}\\d]|\\d[.,])${code}(?![\\p{L}\\d]|[.,]\\d| FEEDBACK)`,
    "gu",
  );
  return text
    .replace(new RegExp(`(${codes.source}) (?=\\d+B\\d+W)`, codes.flags), "$1: ")
    .replace(codes, speakCode)
    .replace(/\b(\d+)B(\d+)W\b/g, (_, black, white) =>
      speakFeedback({ black: Number(black), white: Number(white) }),
    )
    .replace(/(\S+) → (\S+)/g, (_, before, after) => t.narrowed({ before, after }));
}

/** For a screen reader, says everything with its pegs in words. */
export function speaking(io: LineIO, board: Board): LineIO {
  if (!io.screenReader) return io;
  const speak = (text: string): string => speakNotation(text, board);
  return {
    ...io,
    say: (...lines) => io.say(...lines.map(speak)),
    refuse: (why) => io.refuse(speak(say(why))),
  };
}
