import { formatFeedback } from "@pegbox/core/mastermind";
import { HOW_TO_PLAY, type WorkedExample } from "@pegbox/play/games/mastermind";

export function howToPlay(): string[] {
  return HOW_TO_PLAY.flatMap(({ title, paragraphs, example }) => [
    "",
    `${title}.`,
    ...paragraphs,
    ...(example === undefined ? [] : exampleLines(example)),
  ]);
}

function exampleLines({ code, row, pegs }: WorkedExample): string[] {
  return [
    `Against the code ${code}, the guess ${row.guess} earns ${formatFeedback(row.feedback)}.`,
    ...pegs.map(({ earns, why }) => `  ${why} It earns ${earns ? `a ${earns} peg` : "nothing"}.`),
  ];
}
