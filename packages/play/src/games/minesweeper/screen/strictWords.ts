import type { Hint } from "@pegbox/ai/minesweeper";
import type { View } from "@pegbox/core/minesweeper";
import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/minesweeper-screen";

/** Under strict rules the risk of a forced guess is no risk, so a hint does not speak of it. */
export function hintMessage({ rules, revealed }: View, { guess, message }: Hint): Message {
  return rules.strict && guess !== null && revealed > 0 ? m.mustGuess() : message;
}

/** What the judge made of the last move, if it let a guess pass. */
export function rulingMessage({ last, ending }: View): Message | null {
  if (ending?.outcome === "lost") return null;
  const ruling = last?.ruling;
  return ruling === "forced" || ruling === "unjudged" ? m.guessPassed({ ruling }) : null;
}
