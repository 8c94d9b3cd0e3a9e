import { expect, test } from "vitest";
import * as z from "zod/mini";
import { readerOf } from "./reader.ts";

const read = readerOf(
  "request",
  z.object({ seconds: z.optional(z.int().check(z.minimum(1), z.maximum(3600))), seat: z.int() }),
);

test.each([Number.NaN, null, 0, 3601, 1.5, "9"])(
  "%s for a bounded number gets its range",
  (seconds) => {
    expect(read({ seconds, seat: 0 }).error.reason).toBe(
      'The field "seconds" of the request must be a whole number from 1 to 3,600.',
    );
  },
);

test("any other field is named, and so is the whole", () => {
  expect(read({}).error.reason).toBe('The field "seat" of the request is missing or wrong.');
  expect(read(7).error.reason).toBe("That is not a valid request.");
});
