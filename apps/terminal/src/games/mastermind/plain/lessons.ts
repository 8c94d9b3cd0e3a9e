import { formatFeedback } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-lines";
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
    t.example({ code, guess: row.guess, answer: formatFeedback(row.feedback) }),
    ...pegs.map(({ earns, why }) => `  ${why} ${t.earns({ earns: earns ?? "none" })}`),
  ];
}
