import type { Outlook, Review } from "@pegbox/ai/mastermind";
import { type Board, formatRow, palette } from "@pegbox/core/mastermind";
import {
  describeNarrowing,
  describeRemaining,
  describeReview,
  percent,
  remarksOn,
  signed,
} from "@pegbox/play/games/mastermind";

export function reviewLines(review: Review): string[] {
  return [
    ...review.rows.flatMap((row, index) => {
      const luck = row.luck === null ? "" : `, luck ${signed(row.luck)}`;
      return [
        `${index + 1}. ${formatRow(row)}, codes left ${describeNarrowing(row)}${luck}`,
        ...remarksOn(row).map((remark) => `   ${remark}`),
      ];
    }),
    describeReview(review),
  ];
}

/** Sentences and not a grid, so that it reads well aloud. */
export function outlookLines(board: Board, outlook: Outlook): string[] {
  const colours = palette(board);
  const places = outlook.heat.map((chances, place) => {
    const possible = chances
      .map((chance, index) => ({ chance, colour: colours[index] }))
      .filter(({ chance }) => chance > 0)
      .sort((a, b) => b.chance - a.chance)
      .map(({ chance, colour }) => `${colour} ${percent(chance)}%`);
    return `Place ${place + 1}: ${possible.join(", ")}`;
  });
  const codes = outlook.codes === null ? [] : [`Codes: ${outlook.codes.join(", ")}`];
  return [describeRemaining(outlook), ...places, ...codes];
}
