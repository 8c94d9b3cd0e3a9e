import { m } from "@pegbox/messages/mastermind-rules";
import { ok, type Result, refuse } from "../result.ts";
import { quote, tidy } from "../text.ts";
import type { Code } from "./code.ts";
import type { Board } from "./rules.ts";

export interface Feedback {
  /** Right colour, right place. */
  readonly black: number;
  /** Right colour, wrong place. */
  readonly white: number;
}

/** The black and white pegs that a guess earns against a code. */
export function score(code: Code, guess: Code): Feedback {
  let black = 0;
  let shared = 0;
  // A bit for each peg of the code that has been matched, because a peg counts once.
  let taken = 0;
  for (let place = 0; place < guess.length; place++) {
    if (guess[place] === code[place]) black++;
    for (let other = 0; other < code.length; other++) {
      if (guess[place] === code[other] && (taken & (1 << other)) === 0) {
        taken |= 1 << other;
        shared++;
        break;
      }
    }
  }
  return { black, white: shared - black };
}

export function sameFeedback(a: Feedback, b: Feedback): boolean {
  return a.black === b.black && a.white === b.white;
}

/** Such as "1B2W". */
export function formatFeedback({ black, white }: Feedback): string {
  return `${black}B${white}W`;
}

/** Reads a move's "1B2W", "2w 1b", "1,2", "BWW", "1 black 2 white" or "none". See `parseFeedback`. */
export function parseMoveFeedback(board: Board, text: string): Result<Feedback> {
  const feedback = countKeyPegs(tidy(text));
  if (feedback === undefined) {
    return refuse("unreadable-feedback", m.unreadableFeedback({ text: quote(text.trim()) }));
  }
  return checkFeedback(board, feedback);
}

export function checkFeedback({ pegs }: Board, feedback: Feedback): Result<Feedback> {
  const answer = formatFeedback(feedback);
  if (feedback.black + feedback.white > pegs) {
    return refuse("impossible-feedback", m.tooManyKeyPegs({ answer, pegs }));
  }
  if (feedback.black === pegs - 1 && feedback.white === 1) {
    return refuse("impossible-feedback", m.loneWhitePeg({ answer, placed: pegs - 1 }));
  }
  return ok(feedback);
}

function countKeyPegs(typed: string): Feedback | undefined {
  if (/^(0|00|-|none|nothing)$/.test(typed)) return { black: 0, white: 0 };
  const pair = /^(\d{1,2})[\s,;/-]+(\d{1,2})$/.exec(typed);
  if (pair) return { black: Number(pair[1]), white: Number(pair[2]) };

  const short = typed
    .replace(/(black|bull)s?/g, "b")
    .replace(/(white|cow)s?/g, "w")
    .replace(/and|[\s,;/-]/g, "");
  if (/^[bw]+$/.test(short)) {
    const black = short.replaceAll("w", "").length;
    return { black, white: short.length - black };
  }
  if (!/^(\d{1,2}b(\d{1,2}w)?|\d{1,2}w(\d{1,2}b)?)$/.test(short)) return undefined;
  return {
    black: Number(/(\d+)b/.exec(short)?.[1] ?? 0),
    white: Number(/(\d+)w/.exec(short)?.[1] ?? 0),
  };
}
