import type { Deduction } from "@pegbox/core/mastermind/deduction";
import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/mastermind-screen";

/** A hint's first half: what follows from the rows, with one step of it on show. */
export interface Reasons extends Deduction {
  readonly at: number;
}

/** Opens at the first step that the newest row brought. Null when nothing follows. */
export function reasonsOf(deduction: Deduction, rows: number): Reasons | null {
  const at = deduction.steps.findIndex((step) => step.rows.includes(rows - 1));
  return deduction.steps.length === 0 ? null : { ...deduction, at: Math.max(at, 0) };
}

/** Whether the step on show speaks of this peg. */
export function isLit(reasons: Reasons | null, row: number, place: number): boolean {
  const lit = reasons?.steps[reasons.at]?.lit ?? [];
  return lit.some((peg) => peg[0] === row && peg[1] === place);
}

export function stepMessage({ steps, at }: Reasons, index: number = at): Message {
  const sentences = steps[index]?.sentences ?? [];
  return sentences.reduce((first, second) => m.sentences({ first, second }));
}

/** What the steps come to. The code itself is left for the player to find in them. */
export function gistMessage({ code, summary }: Reasons): Message {
  return code === null ? (summary ?? m.placesRuledOut()) : m.oneCodeLeft();
}
