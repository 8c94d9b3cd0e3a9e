import { Readable } from "node:stream";
import { createRandom } from "@pegbox/core";
import { formatFeedback, PRESETS, randomCode, scoreRow } from "@pegbox/core/mastermind";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readLines } from "../src/frame/lines.ts";
import { decode, type Input } from "../src/frame/screen/input.ts";
import { readCodes, readRows } from "../src/games/mastermind/commands/words.ts";

const RUNS = { seed: 1, numRuns: 200 };

const SENT: [string, Input[]][] = [
  ["r", ["r"]],
  ["O", ["O"]],
  ["é", ["é"]],
  ["\r", ["Enter"]],
  ["\x7f", ["Backspace"]],
  ["\x03", ["Ctrl+c"]],
  ["\x1b[A", ["ArrowUp"]],
  ["\x1bOD", ["ArrowLeft"]],
  ["\x1b[1;5C", ["ArrowRight"]],
  ["\x1b[3~", ["Delete"]],
  ["\x1b[15~", []],
  ["\x1b[<2;10;5M", [{ x: 9, y: 4, button: "right" }]],
  ["\x1b[<0;10;5m", []],
  ["\x1b[M *%", [{ x: 9, y: 4, button: "left" }]],
  ["\x1b[M#*%", []],
  ["\x1b[Ma!!", ["WheelDown"]],
  ["\x1b[M \uFFFDr", []],
  ["\x1b[<65;1;1M", ["WheelDown"]],
  ["\x1b[<66;1;1M", ["WheelLeft"]],
  ["\x1b[<69;1;1M", ["WheelRight"]],
];

function chunksOf(text: string, size: number) {
  return Array.from({ length: Math.ceil(text.length / size) }, (_, at) =>
    text.slice(at * size, (at + 1) * size),
  );
}

test("keys decode alike however they are cut into chunks", () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...SENT)),
      fc.integer({ min: 1, max: 30 }),
      (sent, size) => {
        let rest = "";
        const inputs = chunksOf(sent.map(([bytes]) => bytes).join(""), size).flatMap((chunk) => {
          const decoded = decode(rest + chunk);
          rest = decoded.rest;
          return decoded.inputs;
        });
        expect(inputs).toEqual(sent.flatMap(([, meant]) => meant));
      },
    ),
    RUNS,
  );
});

test("a lone escape waits to be sure, and a pasted CRLF is one Enter", () => {
  expect(decode("a\r\n\x1b")).toEqual({ inputs: ["a", "Enter"], rest: "\x1b" });
  expect(decode("\x1b", true)).toEqual({ inputs: ["Escape"], rest: "" });
});

test("lines read alike however they end or are cut, and long ones are refused once", async () => {
  const lines = fc.array(fc.stringMatching(/^[a-z]{0,9}$/));
  const endings = fc.constantFrom("\n", "\r\n", "\r");
  await fc.assert(
    fc.asyncProperty(
      lines,
      endings,
      fc.integer({ min: 1, max: 20 }),
      async (sent, ending, size) => {
        const read = [];
        for await (const line of readLines(Readable.from(chunksOf(sent.join(ending), size)), 5)) {
          read.push(line.ok ? line.value : null);
        }
        expect(read).toEqual(sent.filter(Boolean).map((line) => (line.length > 5 ? null : line)));
      },
    ),
    RUNS,
  );
});

test("codes and rows read alike however the shell splits them", () => {
  const boards = fc.constantFrom(...Object.values(PRESETS));
  fc.assert(
    fc.property(boards, fc.string(), fc.constantFrom("", " ", ", ", "-"), (board, seed, gap) => {
      const random = createRandom(seed);
      const codes = [0, 1, 2].map(() => randomCode(board, random));
      const spelled = codes.map((code) => [...code].join(gap).toLowerCase());
      expect(readCodes(board, spelled)).toEqual(codes);
      expect(readCodes(board, spelled.join(" ").split(" "))).toEqual(codes);
      const rows = codes.map((guess) => scoreRow(codes[0]!, guess));
      const typed = rows.map(
        ({ feedback }, at) => `${spelled[at]}=${formatFeedback(feedback).replace("B", `B${gap}`)}`,
      );
      expect(readRows(board, typed.join(" ").split(" "))).toEqual(rows);
    }),
    RUNS,
  );
});
