import { noteOnTiles } from "@pegbox/core/okey";
import { language, say } from "@pegbox/messages";

/** K is black in every language, though in Turkish it begins the word for red. */
export function warnOfBlack(typed: string, tell: (warning: string) => void): void {
  const note = language() === "tr" ? noteOnTiles(typed) : null;
  if (note !== null) tell(say(note));
}
