// A batch's codes and rows, as text or as the arrays and objects that programs keep them in.
import { formatFeedback } from "@pegbox/core/mastermind";
import * as z from "zod/mini";

const peg = z.union([z.string(), z.number()]);

export const typedCode = z.pipe(
  z.union([z.string(), z.array(peg)]),
  z.transform((pegs) => [pegs].flat().join(",")),
);

const counts = z.pipe(z.object({ black: z.int(), white: z.int() }), z.transform(formatFeedback));

export const typedRow = z.union([
  z.string(),
  z.pipe(
    z.object({ guess: typedCode, feedback: z.union([typedCode, counts]) }),
    z.transform(({ guess, feedback }) => `${guess}=${feedback}`),
  ),
]);
