import { brush, type Tint } from "./theme.ts";

/** Each letter is a grid of holes, with a peg at every "o". */
const LETTERS: readonly (readonly [Tint, string])[] = [
  [[196, "red"], "oooo. o...o oooo. o.... o...."],
  [[34, "green"], "ooooo o.... oooo. o.... ooooo"],
  [[33, "blue"], ".oooo o.... o..oo o...o .oooo"],
  [[178, "yellow"], "oooo. o...o oooo. o...o oooo."],
  [[205, "magenta"], ".ooo. o...o o...o o...o .ooo."],
  [[37, "cyan"], "o...o .o.o. ..o.. .o.o. o...o"],
];

/** A peg's lines at each scale. */
const PEGS = { 1: ["● "], 2: ["▟█▙ ", "▜█▛ "] };

export function logo(scale: keyof typeof PEGS): string[] {
  return [0, 1, 2, 3, 4].flatMap((row) =>
    PEGS[scale].map((peg) => {
      const hole = " ".repeat(peg.length);
      return LETTERS.map(([tint, grid]) =>
        brush(tint)((grid.split(" ")[row] ?? "").replaceAll("o", peg).replaceAll(".", hole)),
      ).join(hole);
    }),
  );
}
