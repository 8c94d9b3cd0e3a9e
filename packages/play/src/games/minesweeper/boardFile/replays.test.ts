import { replay, unwrap } from "@pegbox/core";
import { minesweeper } from "@pegbox/core/minesweeper";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  avf,
  evf,
  rawvf,
  rmv,
  script,
  WON,
  WRITERS,
} from "../../../../../core/src/minesweeper/replay/test/writers.ts";
import { createMemoryStore } from "../../../frame/store.ts";
import kept from "./golden/file-1.json" with { type: "json" };
import {
  keepReplayFile,
  LONGEST_FILE,
  parseBoardFile,
  parseFile,
  parseReplayFile,
  recallReplay,
} from "./index.ts";

const bytesOf = (text: string) => new TextEncoder().encode(text);
const LOST = { ...WON, ending: "lost", events: script("lc lr 0 0; lc lr 1 3; lc lr 0 4") };

function playOut({ rules, setup, moves }) {
  const record = { rules, setup, moves: moves.map((move) => ({ seat: 0, at: 0, move })) };
  return unwrap(replay(minesweeper, record));
}

describe.each(Object.entries(WRITERS))("%s", (name, write) => {
  const whole = write(WON);
  const format = name.split(" ")[0];

  test("a won game has its moves, time, clicks, names and trail", () => {
    const game = unwrap(parseReplayFile(whole));
    expect(game).toMatchObject({
      format: format.toLowerCase(),
      outcome: "won",
      clock: 1300,
      clicks: 7,
    });
    expect(game.player).toBe("Çağrı");
    expect(game.program).toMatch(/^A Test[ .\d]*$/);
    expect(game.moves).toEqual([
      { type: "reveal", cell: [0, 0], clock: 0 },
      { type: "flag", cell: [1, 3], clock: 400, wasted: 1 },
      { type: "chord", cell: [1, 2], clock: 600 },
      { type: "chord", cell: [0, 3], clock: 900 },
      { type: "reveal", cell: [0, 5], clock: 1100 },
      { type: "reveal", cell: [2, 4], clock: 1300 },
    ]);
    expect(game.trail[1]).toEqual({ clock: 100, x: 1.5, y: 1.5 });
    expect(unwrap(parseBoardFile(whole)).rows).toEqual(WON.rows);
  });

  test("a lost game ends at its mine", () => {
    expect(unwrap(parseReplayFile(write(LOST)))).toMatchObject({
      outcome: "lost",
      clock: 200,
      clicks: 2,
    });
  });

  test("cut anywhere, it is refused as that, with no figures", () => {
    // AVF ends in the program's name, and RAWVF in a line's end, which the game can do without.
    const spare = { AVF: "A Test 0.52. Copyright".length, RAWVF: 1 }[name] ?? 0;
    for (let length = 1; length < whole.length - spare; length++) {
      const { error } = parseFile(whole.subarray(0, length));
      expect(error?.reason, `${length} bytes`).toMatch(/^\D+$/);
      if (length >= 16)
        expect(error.reason, `${length} bytes`).toBe(`The ${format} file is cut off.`);
    }
  });

  test("damaged at random, it is refused in a sentence, or is a game that the rules accept", () => {
    const edits = fc.array(
      fc.tuple(fc.nat(whole.length - 1), fc.nat(2), fc.uint8Array({ maxLength: 2 })),
      {
        minLength: 1,
        maxLength: 4,
      },
    );
    const seen = new Set();
    fc.assert(
      fc.property(edits, (splices) => {
        const bytes = [...whole];
        for (const [at, lost, added] of splices) bytes.splice(at, lost, ...added);
        const read = parseReplayFile(Uint8Array.from(bytes));
        seen.add(read.ok);
        if (!read.ok) return void expect(read.error.reason).toMatch(/^\P{Cc}+\.$/u);
        const { outcome, clock, clicks, player, program, trail } = read.value;
        const field = playOut(read.value);
        expect(field.ending?.outcome ?? null).toBe(outcome);
        if (outcome !== null) expect(field).toMatchObject({ clock, clicks });
        expect(player + program).toMatch(/^\P{Cc}*$/u);
        expect(trail.flatMap(Object.values).every(Number.isFinite)).toBe(true);
      }),
      { seed: 16, numRuns: 400 },
    );
    expect(seen.size).toBe(2);
  });
});

test("AVF names the standard boards by level, and finds its events on a wide one", () => {
  const rows = [...new Array(6).fill("........"), "......**", "********"];
  expect(parseBoardFile(avf({ rows, events: script("lc lr 0 0") })).value.rows).toEqual(rows);
  const wide = { rows: ["*".padEnd(60, "."), "*".padEnd(60, ".")], events: script("lc lr 0 50") };
  expect(parseReplayFile(avf(wide)).value.outcome).toBe("won");
});

test("RAWVF reads the same however it was saved or converted", () => {
  const text = rawvf(WON);
  const { moves } = unwrap(parseReplayFile(bytesOf(text)));
  for (const bytes of [
    bytesOf(`\uFEFF${text.replaceAll("\n", " \r\n\r\n")}`),
    Buffer.from(`\uFEFF${text}`, "utf16le"),
    Buffer.from(text, "latin1"),
    bytesOf(text.toUpperCase().replaceAll(" ", "\t")),
    bytesOf(text.replace(/(\d)\.(\d)/g, "$1,$2")),
    bytesOf(text.replace(/ \d \d \(/g, " (")),
    bytesOf(text.replace(/ \(.*/g, "")),
    bytesOf(
      text.replace("Events:", "0.000 start").replaceAll(")\n", ")\nnumber1 2 2\n0.00 sx 4\n"),
    ),
    bytesOf(
      rawvf(WON, ["SquareSize: 32"]).replace(/\((\d+) (\d+)/g, (_, x, y) => `(${2 * x} ${2 * y}`),
    ),
  ]) {
    expect(unwrap(parseReplayFile(bytes)).moves).toEqual(moves);
  }
});

test.each([
  ["MVF", bytesOf("\x11Minesweeper Clone\t2004-2007"), "an MVF replay"],
  [
    "old MVF",
    Uint8Array.from([
      8,
      8,
      0,
      10,
      ...[..."00112233445566770110"].map(Number),
      ...new Array(200).fill(32),
    ]),
    "an MVF replay",
  ],
  ["a later RMV", rmv(WON, 2).with(5, 3), "RMV file is of a version"],
  ["a later EVF", evf(WON, 4).with(0, 5), "EVF file is of a version"],
  ["a picture", Uint8Array.from([0x89, ...bytesOf("PNG\r\n\x1a\n\0\0\0\rIHDR")]), "unknown format"],
  ["an archive", bytesOf("PK\x03\x04\x14\0\0\0\x08\0\0\0\0\0"), "unknown format"],
  ["prose", bytesOf("Dear all,\nI won in 49.25 seconds."), "unknown format"],
  ["nothing", bytesOf(" \n"), "empty"],
  ["a large file", new Uint8Array(LONGEST_FILE + 1), "over 5 MB"],
  ["a bad event", bytesOf(rawvf(WON).replace(" mv ", " zz ")), "line 15 is no event"],
  ["a wrong header", bytesOf(rawvf(WON).replace("Mines: 2", "Mines: 3")), "its header"],
  ["a board", bytesOf("*.\n.."), "a board, with no moves"],
])("%s is refused by name", (_, bytes, reason) => {
  expect(parseReplayFile(bytes).error.reason).toContain(reason);
});

test.each([
  ["recursive chords", evf({ ...WON, mode: 11 }, 4)],
  ["an aid", bytesOf(rawvf(WON, ["SuperClick: on"]))],
  ["a win that the clicks do not make", rmv({ ...LOST, ending: "won" }, 1)],
])("a game with %s gives its board, but no moves", (_, bytes) => {
  expect(parseReplayFile(bytes).error.code).toBe("other-rules");
  expect(parseBoardFile(bytes).value.rows).toEqual(WON.rows);
});

test("a name cannot drive a terminal", () => {
  expect(parseReplayFile(rmv({ ...WON, player: "Ada\x1b[2J" }, 2)).value.player).toBe(
    "Ada\uFFFD[2J",
  );
});

test("the last twenty files are kept, in a format that goes on opening", async () => {
  const store = createMemoryStore();
  await store.write("minesweeper/files", "golden", JSON.stringify(kept));
  expect(unwrap(await recallReplay(store, "golden")).outcome).toBe("won");
  for (let count = 0; count < 20; count++) {
    const key = unwrap(await keepReplayFile(store, avf(LOST)));
    expect(unwrap(await recallReplay(store, key)).outcome).toBe("lost");
  }
  expect(await store.list("minesweeper/files")).toHaveLength(20);
  expect((await recallReplay(store, "golden")).error.reason).toContain("no longer kept");
});
