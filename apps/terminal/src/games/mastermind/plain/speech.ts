import { type Board, palette } from "@pegbox/core/mastermind";
import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/mastermind-lines";
import { speakCode, speakFeedback } from "@pegbox/play/games/mastermind";
import type { LineIO } from "../../../frame/plain/lineIO.ts";

const COLOUR_CODES = /(?<![\p{L}\d])[RGBYPWCMOT]{2,10}(?![\p{L}\d])/gu;

/** Puts a sentence's notation into words: "RG 1B0W" becomes "red, green: 1 black, 0 white". */
export function speakNotation(text: string, board?: Board): string {
  const codes = board?.digits
    ? new RegExp(`(?<![\\w.,])[${palette(board)}]{${board.pegs}}(?!\\w|[.,]\\d)`, "g")
    : COLOUR_CODES;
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
