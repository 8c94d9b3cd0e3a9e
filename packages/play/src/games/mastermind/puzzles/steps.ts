import type { Colour } from "@pegbox/core/mastermind";
import type { Step } from "@pegbox/core/mastermind/deduction";

/** A step in words, so that showing it takes neither the engine nor its messages. */
export interface WordedStep extends Pick<Step, "rows" | "lit" | "ruledOut"> {
  readonly text: string;
}

/** Of a colour in a place: `struck` by the step in view, `out` by one before, or `crossed` by hand. */
export type Note = "open" | "crossed" | "out" | "struck";

/** For each place, each colour as it stands after these steps. */
export function notesAfter(
  steps: readonly WordedStep[],
  colours: string,
  crossed: readonly string[],
): { colour: Colour; note: Note }[][] {
  return crossed.map((byHand, place) =>
    [...colours].map((colour) => {
      const step = steps.findIndex(({ ruledOut }) =>
        ruledOut.some(([at, other]) => at === place && other === colour),
      );
      if (step !== -1) return { colour, note: step === steps.length - 1 ? "struck" : "out" };
      return { colour, note: byHand.includes(colour) ? "crossed" : "open" };
    }),
  );
}

export function isLit(step: Pick<WordedStep, "lit"> | null, row: number, place: number): boolean {
  return step?.lit.some((peg) => peg[0] === row && peg[1] === place) ?? false;
}
