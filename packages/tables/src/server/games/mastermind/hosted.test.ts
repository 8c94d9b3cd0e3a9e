import { expect, test } from "vitest";
import { hostedMastermind } from "./hosted.ts";

test.each([
  ["perfect", true],
  ["devil", false],
])("a table seats the %s setter: %s", (setter, seated) => {
  expect(hostedMastermind.readBot({ setter, breaker: "best" }).ok).toBe(seated);
});
