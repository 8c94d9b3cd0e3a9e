import type { Outlook, Review } from "@pegbox/ai/mastermind";
import { type Board, colourName, formatRow, palette } from "@pegbox/core/mastermind";
import { percent as percentage, say } from "@pegbox/messages";
import { t } from "@pegbox/messages/mastermind-output";
import {
  commentsOn,
  narrowingMessage,
  percent,
  remainingMessage,
  reviewMessage,
  signed,
} from "@pegbox/play/games/mastermind";

export function reviewLines(review: Review): string[] {
  return [
    ...review.rows.flatMap((row, index) => {
      const facts = { number: index + 1, row: formatRow(row), narrowing: narrowingMessage(row) };
      return [
        row.luck === null
          ? t.gradedRow(facts)
          : t.gradedRowWithLuck({ ...facts, luck: signed(row.luck) }),
        ...commentsOn(row).map((comment) => `   ${say(comment)}`),
      ];
    }),
    say(reviewMessage(review)),
  ];
}

/** Sentences and not a grid, so that it reads well aloud. */
export function outlookLines(board: Board, outlook: Outlook, byEar = false): string[] {
  const colours = palette(board);
  const places = outlook.heat.map((chances, place) => {
    const possible = chances
      .map((chance, index) => ({ chance, colour: colours[index] ?? "" }))
      .filter(({ chance }) => chance > 0)
      .sort((a, b) => b.chance - a.chance)
      .map(
        ({ chance, colour }) =>
          `${byEar ? colourName(colour) : colour} ${percentage(Number(percent(chance)) / 100)}`,
      );
    return t.place({ place: place + 1, chances: possible });
  });
  const few = outlook.codes ?? [];
  // In words, codes on one line would run together.
  const codes = (byEar ? few.map((code) => [code]) : [few]).flatMap((codes) =>
    codes.length === 0 ? [] : t.codes({ codes }),
  );
  return [say(remainingMessage(outlook)), ...places, ...codes];
}
