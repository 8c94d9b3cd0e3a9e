import { allCodes, type Code, fits, PRESETS, palette, scoreRow } from "@pegbox/core/mastermind";
import { Engine } from "../../../packages/core/src/mastermind/solver/engine.ts";
import { median, printTable } from "./support/measure.ts";

const RUNS = 9;
const BOARD = PRESETS.super;
/** These leave no symmetry, so the kernel skips no guess. */
const ROWS = ["RRGBY", "PGWYC"].map((guess) => scoreRow("BWMRP", guess));

/** Scoring every guess against a set and counting the parts, in the kernel and in TypeScript. */
export default async function kernel(): Promise<void> {
  const guesses = allCodes(BOARD);
  const codes = guesses.filter((code) => fits(code, ROWS));
  const [packedCodes, packedGuesses] = [pack(codes), pack(guesses)];
  const engine = new Engine(BOARD);
  const set = engine.fitting(ROWS) ?? 0;

  const plain = time(() => countParts(packedCodes, packedGuesses));
  const simd = time(() => engine.kernel.likeliestGuess(set, Number.POSITIVE_INFINITY));
  const rate = (milliseconds: number): string =>
    ((codes.length * guesses.length) / milliseconds / 1000).toFixed(0);
  printTable([
    [`Median of ${RUNS}`, "Million pairs a second", "Ratio"],
    ["TypeScript, packed codes", rate(plain), "1.0×"],
    ["WebAssembly SIMD", rate(simd), `${(plain / simd).toFixed(1)}×`],
  ]);
}

/** Three words a code: four bits for each peg's colour, and two words of a bit for each peg held. */
function pack(codes: readonly Code[]): Int32Array {
  return Int32Array.from(
    codes.flatMap((code) => {
      const colours = [...code].map((colour) => palette(BOARD).indexOf(colour));
      const held = colours.map((colour, peg) => {
        const earlier = colours.slice(0, peg).filter((other) => other === colour).length;
        return 1n << BigInt(earlier * BOARD.colours + colour);
      });
      const stock = held.reduce((all, bit) => all | bit);
      const pegs = colours.reduce((all, colour) => (all << 4) | colour);
      return [pegs, Number(stock & 0xfffffn), Number(stock >> 20n)];
    }),
  );
}

function countParts(codes: Int32Array, guesses: Int32Array): void {
  const bitsIn = Uint8Array.from(
    { length: 1024 },
    (_, bits) => bits.toString(2).split("1").length - 1,
  );
  const count = (bits: number): number => (bitsIn[bits & 1023] ?? 0) + (bitsIn[bits >> 10] ?? 0);
  const sizes = new Int32Array(64);
  for (let guess = 0; guess < guesses.length; guess += 3) {
    const [pegs = 0, low = 0, high = 0] = guesses.subarray(guess, guess + 3);
    sizes.fill(0);
    for (let code = 0; code < codes.length; code += 3) {
      const differ = pegs ^ (codes[code] ?? 0);
      const misplaced = count((differ | (differ >> 1) | (differ >> 2)) & 0x11111);
      const keyPegs = count(low & (codes[code + 1] ?? 0)) + count(high & (codes[code + 2] ?? 0));
      const reply = 8 * keyPegs + misplaced;
      sizes[reply] = (sizes[reply] ?? 0) + 1;
    }
  }
}

function time(work: () => unknown): number {
  return median(
    Array.from({ length: RUNS }, () => {
      const start = performance.now();
      work();
      return performance.now() - start;
    }),
  );
}
