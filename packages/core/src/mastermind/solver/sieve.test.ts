import { expect, it } from "vitest";
import { createRandom } from "../../random.ts";
import { codeCount } from "../code.ts";
import { Engine } from "./engine.ts";
import { startSearch, sureGuess } from "./exact.ts";
import { UNLIMITED } from "./kernel.ts";
import { boardOf } from "./test/plain.ts";

it.each([
  ["2x9", 60],
  ["3x8", 600],
  ["4x7", 300],
  ["5x5", 120],
  ["6x4", 60],
  ["8x3", 30],
  ["10x2", 40],
  ["4x9 no repeats", 300],
  ["6x6 no repeats", 40],
])("the sieve and the table give the same totals and guesses on %s", (name, most) => {
  const board = boardOf(name);
  const engine = new Engine(board);
  const { kernel } = engine;
  const random = createRandom(name);
  for (let trial = 0; trial < 8; trial++) {
    let set = kernel.everyCode();
    while (kernel.sizeOf(set) > most >> (trial % 4)) {
      const parts = engine.parts(set, random.below(codeCount(board)));
      set = random.pick(parts.sort((a, b) => kernel.sizeOf(b) - kernel.sizeOf(a)).slice(0, 4));
    }
    const [table, sieve] = [false, true].map((sift) => {
      startSearch(engine, set, { sift });
      return [2, 3, 4, UNLIMITED].map((limit) => [
        kernel.solve(set, limit),
        sureGuess(engine, set, limit),
      ]);
    });
    expect(sieve).toEqual(table);
  }
});
