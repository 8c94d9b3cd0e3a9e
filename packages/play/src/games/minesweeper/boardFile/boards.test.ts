import { unwrap } from "@pegbox/core";
import { formatMbf } from "@pegbox/core/minesweeper";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseBoardFile, parseFile } from "./index.ts";

const bytesOf = (text: string) => new TextEncoder().encode(text);
const read = (text: string) => parseBoardFile(bytesOf(text));
const ROWS = ["*....", "...*.", ".....", ".*..."];
const RUNS = { seed: 16, numRuns: 300 };

test.each([
  "05 04 00 03 00 00 03 01 01 03",
  "05040003\n00000301\n0103\n",
  "[0x05, 0x04, 0x00, 0x03, 0x00, 0x00, 0x03, 0x01, 0x01, 0x03]",
  "5x4:4,3,u80808",
  ' "5X4N3:80808"\r\n',
  "https://example.org/puzzles/js/mines.html#5x4n3%3A4%2C3%2Cu80808",
  "…?b=54&m=g208",
  "https://example.org/Minesweeper-ZiNi-Calculator/?m=G208&b=54#top",
  "*....\n...*.\n.....\n.*...",
  "*0000\r\n000*0\r\n00000\r\n0*000\r\n",
  "*1111\n111*1\n11211\n1*1..",
  "* - - - -\n- - - * -\n- - - - -\n- * - - -",
  "*oooo/ooo*o/ooooo/o*ooo",
  "*.... ...*. ..... .*...",
])("%j is the one board", (text) => {
  expect(unwrap(read(text)).rows).toEqual(ROWS);
});

test("a game ID's first click is the start", () => {
  expect(read("5x4:4,3,u80808").value.start).toEqual([3, 4]);
});

test("masked IDs undo the examples that the masking was published with", () => {
  expect(read("7x4:m07fa650")).toEqual(read("7x4:u1234567"));
  const zeros =
    "b202c07b990c01f6ff2d544707f60e506019b671fcb1d8b5a210b0af913db85d37ca27f52a9f78bba3a80030db3d01d8df78";
  expect(read(`20x20:m${zeros}`).value.rows.join("")).toBe(".".repeat(400));
});

test.each([
  ["1", 9, 9],
  ["2", 16, 16],
  ["3", 30, 16],
  ["830", 8, 30],
  ["3008", 30, 8],
])("the calculator's size %s is %i by %i", (code, width, height) => {
  const { rows } = unwrap(read(`?b=${code}&m=${"g".padEnd(Math.ceil((width * height) / 5), "0")}`));
  expect([rows[0], rows.length]).toEqual(["*".padEnd(width, "."), height]);
});

test.each([
  ["05 04 00 03 00 00 03 0", "MBF board is cut off"],
  ["05 04 00 03 00 00 03 01 01 03 0", "runs on"],
  ["5x4:4,3,u808", "game ID is cut off"],
  ["5x4:4,3,u808080", "game ID is damaged"],
  ["5x4:5,3,u80808", "game ID is damaged"],
  ["9x9n10#123456", "random seed"],
  ["9x9n10:r10,u,0011", "not yet laid"],
  ["9999x9:u0", "width must be"],
  ["?b=54&m=g20", "link is cut off"],
  ["?b=54&m=g20z", "link is damaged"],
  ["*1.\n1..\n...", "numbers do not fit"],
  ["*..\n..", "ragged"],
  ["01.\n01.", "a position"],
])("%j is refused: %s", (text, reason) => {
  expect(read(text).error.reason).toContain(reason);
});

test.each(["01.\n01.", "3x2x1\n01H\n01H", "1F10\n1110", "1 ? ?\n1 ? ?"])(
  "%j is a position",
  (text) => {
    expect(parseFile(bytesOf(text)).value).toEqual({ kind: "position", text });
  },
);

const grids = fc
  .tuple(fc.integer({ min: 2, max: 30 }), fc.integer({ min: 2, max: 9 }))
  .chain(([width, height]) =>
    fc.array(
      fc.string({ unit: fc.constantFrom(".", ".", "*"), minLength: width, maxLength: width }),
      {
        minLength: height,
        maxLength: height,
      },
    ),
  )
  .filter((rows) => /\*\./.test(rows.join("")));

function notationsOf(rows: string[]): string[] {
  const bits = rows.join("").replace(/\./g, "0").replace(/\*/g, "1");
  const digits = (size: number) =>
    bits
      .match(new RegExp(`.{1,${size}}`, "g"))
      .map((group) => Number.parseInt(group.padEnd(size, "0"), 2).toString(2 ** size))
      .join("");
  const width = `${rows[0].length}`;
  return [
    rows.join("\n"),
    Buffer.from(unwrap(formatMbf({ rows, start: null })))
      .toString("hex")
      .replace(/../g, "$& "),
    `${width}x${rows.length}:u${digits(4)}`,
    `?b=${width}${`${rows.length}`.padStart(width.length, "0")}&m=${digits(5)}`,
  ];
}

test("any board reads the same in every notation", () => {
  fc.assert(
    fc.property(grids, (rows) => {
      for (const text of notationsOf(rows))
        expect(unwrap(read(text))).toEqual({ rows, start: null });
    }),
    RUNS,
  );
});

test("a mistyped board, or any bytes, are read or refused in a sentence", () => {
  const typo = fc.string({ unit: fc.constantFrom(..."019afmux*.,:#&=% \n\0é"), maxLength: 3 });
  fc.assert(
    fc.property(
      grids,
      fc.nat(30),
      fc.nat(3),
      typo,
      fc.uint8Array(),
      (rows, at, lost, added, noise) => {
        const typed = notationsOf(rows).map(
          (text) => text.slice(0, at) + added + text.slice(at + lost),
        );
        for (const result of [...typed.map(read), parseBoardFile(noise)]) {
          if (result.ok) expect(result.value.rows.join("\n")).toMatch(/^[.*]{2,}(\n[.*]{2,})+$/);
          else expect(result.error.reason).toMatch(/^\P{Cc}+\.$/u);
        }
      },
    ),
    RUNS,
  );
});
