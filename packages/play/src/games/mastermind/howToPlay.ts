import { type Code, type Row, scoreRow } from "@pegbox/core/mastermind";
import type { Lesson } from "../../frame/lesson.ts";

export interface WorkedExample {
  readonly code: Code;
  readonly row: Row;
  /** What each peg of the guess earned, and why. */
  readonly pegs: readonly { readonly earns: "black" | "white" | null; readonly why: string }[];
}

export const HOW_TO_PLAY: readonly Lesson<WorkedExample>[] = [
  {
    title: "The aim",
    paragraphs: [
      "One player, the setter, hides a row of coloured pegs: the code. The other, the breaker, guesses rows until one matches or the turns run out.",
    ],
  },
  {
    title: "Reading the answer",
    paragraphs: [
      "Each guess earns key pegs. A black one means a right colour in the right place. A white one means a right colour in a wrong place. They do not say which peg earned what.",
    ],
    example: {
      code: "RGYB",
      row: scoreRow("RGYB", "RBGC"),
      pegs: [
        { earns: "black", why: "Red is in the right place." },
        { earns: "white", why: "Blue is in the code, but elsewhere." },
        { earns: "white", why: "Green is in the code, but elsewhere." },
        { earns: null, why: "Cyan is not in the code." },
      ],
    },
  },
  {
    title: "Repeated colours",
    paragraphs: [
      "The Original rules allow no colour twice, in the code or in a guess. Where repeats are allowed, each peg of the code counts only once.",
    ],
    example: {
      code: "RGBY",
      row: scoreRow("RGBY", "RRGG"),
      pegs: [
        { earns: "black", why: "This red is in the right place." },
        { earns: null, why: "The code's only red is already counted." },
        { earns: "white", why: "Green is in the code, but elsewhere." },
        { earns: null, why: "The code's only green is already counted." },
      ],
    },
  },
  {
    title: "Matches",
    paragraphs: [
      "In a match the players swap roles after each game. The setter scores a point for each guess, and one more if the code is not broken. Giving up scores as running out of turns.",
    ],
  },
  {
    title: "At a real board",
    paragraphs: [
      "To have the computer help you at a real board, choose to set and keep the code in your head. Play its guess there, or enter your own, and give it each answer. If the answers cannot all be true, it shows which rows to check.",
    ],
  },
];
