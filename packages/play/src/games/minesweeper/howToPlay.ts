import type { Rows } from "@pegbox/core/minesweeper";
import type { Lesson } from "../../frame/lesson.ts";

/** A corner of a board, and what can be read from it. */
export interface WorkedExample {
  readonly rows: Rows;
  readonly caption: string;
}

export const HOW_TO_PLAY: readonly Lesson<WorkedExample>[] = [
  {
    title: "The aim",
    paragraphs: [
      "Mines lie under some of the cells. Reveal every other cell to win; reveal a mine and you lose. A revealed cell shows how many of its eight neighbours are mines, and one with none opens its neighbours too.",
    ],
  },
  {
    title: "Flags",
    paragraphs: [
      "Flag a cell that you know to be a mine. The counter shows the mines less your flags, right or wrong. You need no flags to win.",
    ],
    example: {
      rows: ["0000", "0111", "01F."],
      caption: "The 1 at the corner touches only one hidden cell, so that cell is a mine.",
    },
  },
  {
    title: "Chords",
    paragraphs: [
      "When a number has as many flags around it as it says, a chord on it reveals its other neighbours at once. If a flag is wrong, that sets off a mine.",
    ],
    example: {
      rows: ["0000", "0111", "01F."],
      caption: "The 1 above the flag has its mine, so a chord on it reveals the last cell.",
    },
  },
  {
    title: "Guessing",
    paragraphs: [
      "Sometimes no cell is surely safe. The odds then show each cell's chance of a mine, and a hint names the best guess. A no-guess board never comes to that, if you begin at its marked cell.",
      "Hints, odds and autoplay mark a game as helped. They go by the numbers alone, and never trust your flags.",
    ],
  },
  {
    title: "The figures at the end",
    paragraphs: [
      "3BV is the fewest clicks that clear a board without flags. 3BV/s is how much of that you cleared each second, and efficiency is how much for each click. Good chords take efficiency past 100%.",
    ],
  },
];
