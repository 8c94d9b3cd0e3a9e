import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pegbox, pegboxJson, scratch } from "../support/pegbox.ts";
import CASES from "./cases.json";

const near = (value) =>
  JSON.parse(JSON.stringify(value), (_, part) =>
    typeof part === "number" ? Number(part.toFixed(9)) : part,
  );

const batch = (args: string, ...requests: object[]) => {
  const input = requests.map((request) => JSON.stringify(request)).join("\n");
  const { stdout, stderr } = pegbox(`${args} --batch`, { input });
  return {
    replies: stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
    stderr,
  };
};

test.each(CASES)("case %#: $args", (given) => {
  const { status, stdout, stderr } = pegbox([...given.args, "--json"], { input: given.stdin });
  if (given.refusalLacks) {
    expect(status).toBe(2);
    expect(stderr).toContain('"purple" is not a colour');
    expect(stderr).not.toContain(given.refusalLacks);
    return;
  }
  expect(stderr).toMatch(given.saysHowItWasRead ? /^Warning: .* read as .* write .*\n$/ : /^$/);
  expect(near(JSON.parse(stdout))).toMatchObject(near(given.expect));
});

test("a batch takes arrays, and says on stderr how it read a doubtful form", () => {
  const rows = batch(
    "mastermind hint --rules classic",
    { rows: [{ guess: [2, 3, 5, 6], feedback: { black: 1, white: 2 } }] },
    { rows: [{ guess: ["green", "blue", "pink", "white"], feedback: [1, 2] }] },
    { rows: ["2356=-"] },
  );
  expect(rows.replies.map(({ remaining }) => remaining)).toEqual([132, 132, 16]);
  expect(rows.stderr).toMatch("0B1W");
  const positions = batch(
    "minesweeper odds --mines 1",
    {
      rows: [
        [0, 1, 10],
        [0, 1, 10],
      ],
    },
    { rows: ["B1E", "B1E"] },
  );
  for (const reply of positions.replies)
    expect(reply.mineProbability[0]).toEqual([null, null, 0.5]);
});

test("printed rows go back into hint and explain, however the shell splits them", () => {
  const printed = pegbox("mastermind break RGYB")
    .stdout.match(/^\d+\. .*/gm)
    .join("\n");
  for (const args of [
    ["hint", printed],
    ["hint", ...printed.split(/\s/)],
    ["explain", printed],
  ]) {
    expect(JSON.parse(pegbox(["mastermind", ...args, "--json"]).stdout).remaining).toBe(1);
  }
});

test("a generated board and the table of odds are read back", () => {
  const path = join(scratch(), "board.txt");
  const asked = "minesweeper generate --level beginner --no-guess --seed a";
  writeFileSync(path, pegbox(asked).stdout);
  expect(pegboxJson(`minesweeper generate --board ${path}`)).toEqual(pegboxJson(asked));
  const table = pegbox("minesweeper odds --mines 3", { input: "01..\n02..\n01..\n" }).stdout;
  expect(pegbox("minesweeper odds --mines 3", { input: table }).stdout).toBe(table);
});

test("check with 15 tiles says which goes in the middle", () => {
  const check = "okey check --indicator K2 R4 R5 R6 R7 B2 B3 B4 B5 K9 K10 K11 Y6 Y7";
  expect(pegbox(`${check} Y12 Y8`).stdout).toMatch("Put Y12 in the middle.");
  // The okey would also complete a rack, but it scores double in the middle.
  expect(pegboxJson(`${check} Y8 K3`)).toMatchObject({ distance: 0, discard: "K3" });
  expect(pegbox(`${check} Y12 R13`).stdout).toMatch(/1 tile away.*\nNo tile can go/);
});
