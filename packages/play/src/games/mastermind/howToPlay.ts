import { type Code, type Row, scoreRow } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-lessons";
import type { Lesson } from "../../frame/lesson.ts";

export interface WorkedExample {
  readonly code: Code;
  readonly row: Row;
  /** What each peg of the guess earned, and why. */
  readonly pegs: readonly { readonly earns: "black" | "white" | null; readonly why: string }[];
}

export const HOW_TO_PLAY: readonly Lesson<WorkedExample>[] = [
  {
    title: t.aimTitle(),
    paragraphs: [t.aim()],
  },
  {
    title: t.answerTitle(),
    paragraphs: [t.answer()],
    example: {
      code: "RGYB",
      row: scoreRow("RGYB", "RBGC"),
      pegs: [
        { earns: "black", why: t.redInPlace() },
        { earns: "white", why: t.blueElsewhere() },
        { earns: "white", why: t.greenElsewhere() },
        { earns: null, why: t.cyanAbsent() },
      ],
    },
  },
  {
    title: t.repeatsTitle(),
    paragraphs: [t.repeats()],
    example: {
      code: "RGBY",
      row: scoreRow("RGBY", "RRGG"),
      pegs: [
        { earns: "black", why: t.thisRedInPlace() },
        { earns: null, why: t.redCounted() },
        { earns: "white", why: t.greenElsewhere() },
        { earns: null, why: t.greenCounted() },
      ],
    },
  },
  {
    title: t.matchesTitle(),
    paragraphs: [t.matches()],
  },
  {
    title: t.realBoardTitle(),
    paragraphs: [t.realBoard()],
  },
];
