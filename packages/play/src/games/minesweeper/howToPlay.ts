import type { Rows } from "@pegbox/core/minesweeper";
import { t } from "@pegbox/messages/minesweeper-lessons";
import type { Lesson } from "../../frame/lesson.ts";

/** A corner of a board, and what can be read from it. */
export interface WorkedExample {
  readonly rows: Rows;
  readonly caption: string;
}

export const HOW_TO_PLAY: readonly Lesson<WorkedExample>[] = [
  {
    title: t.aimTitle(),
    paragraphs: [t.aim()],
  },
  {
    title: t.flagsTitle(),
    paragraphs: [t.flags()],
    example: {
      rows: ["0000", "0111", "01F."],
      caption: t.flagsExample(),
    },
  },
  {
    title: t.chordsTitle(),
    paragraphs: [t.chords()],
    example: {
      rows: ["0000", "0111", "01F."],
      caption: t.chordsExample(),
    },
  },
  {
    title: t.guessingTitle(),
    paragraphs: [t.guessing(), t.helped()],
  },
  {
    title: t.strictTitle(),
    paragraphs: [t.strict()],
  },
  {
    title: t.figuresTitle(),
    paragraphs: [t.figures()],
  },
];
