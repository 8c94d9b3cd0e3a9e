import type { Word } from "@pegbox/messages";
import { m } from "@pegbox/messages/common";

/** Records hold these in English for seats that nobody named. */
const UNNAMED = new Map<string, (params: { number: Word }) => Word>([
  ["You", () => m.you()],
  ["Computer", () => m.computer()],
  ["Challenger", () => m.challenger()],
  ["Computer ", m.computerNumber],
  ["Player ", m.playerNumber],
  ["Bot ", m.botNumber],
]);

/** A seat's stored name, as it is shown. */
export function nameOf(stored: string): Word {
  const [, stem = stored, number = ""] = /^(\w+ )(\d)$/.exec(stored) ?? [];
  return UNNAMED.get(stem)?.({ number }) ?? stored;
}
