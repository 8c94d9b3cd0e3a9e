import { describe, expect, test } from "vitest";
import { pegbox, pegboxJson, scratch } from "../support/pegbox.ts";
import { hasTmux } from "../support/programs.ts";
import { openTerminal } from "../support/tmux.ts";

const rungs = () => pegboxJson("mastermind puzzle --rung 1 --count 2").puzzles;

test("puzzle prints as many as asked, and explain gives the same steps for their rows", () => {
  const { puzzles } = pegboxJson(
    "mastermind puzzle --rules classic --level hard --count 2 --seed a",
  );
  expect(puzzles).toHaveLength(2);
  expect(puzzles[0].rows).not.toEqual(puzzles[1].rows);
  const [{ rows, code, steps }] = puzzles;
  expect(Object.keys(steps[0])).toEqual(["text", "rows", "ruledOut"]);
  const typed = rows.map(({ guess, feedback }) => `${guess}=${feedback}`).join(" ");
  expect(pegboxJson(`mastermind explain --rules classic ${typed}`)).toEqual({
    remaining: 1,
    steps,
    code,
  });
});

test("explain answers a riddle in digits, from 0 or from 1, and in batches", () => {
  const riddle = ["682: one digit is right and well placed", "614=1W", "206=2W", "738=0", "780=1W"];
  expect(pegbox(["mastermind", "explain", ...riddle]).stdout).toContain("The code is 0, 4, 2.");
  const { remaining, steps } = pegboxJson("mastermind explain --digits 1-9 123=0");
  expect([remaining, steps[0].ruledOut[0]]).toEqual([120, [0, "1"]]);
  const { stdout } = pegbox("mastermind explain --batch", { input: '{"rows":["RGBY=0"]}\n{}\n' });
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([{ remaining: 24 }, { error: expect.any(String) }]);
});

test.each([
  ["puzzle --count 0", "from 1 to 1,000"],
  ["puzzle --rung 49", "puzzles 1 to 48"],
  ["puzzle --daily --pegs 5", "boards of their own"],
  ["puzzle --date 2026-02-30", "2026-02-30"],
  ["explain RGBY=0 RGBP=2B", "contradict"],
])("%s is refused", (args, why) => {
  expect(pegbox(`mastermind ${args}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(why),
  });
});

test("line mode climbs the ladder from the menu, and the climb moves to another device", () => {
  const [first, second] = rungs();
  const [home, other] = [scratch(), scratch()];
  const lines = [
    "puzzles",
    "next",
    first.code,
    "next",
    "?!",
    second.rows[0].guess,
    "hint",
    second.code,
  ];
  const { stdout } = pegbox("--plain", { home, input: lines.join("\n") });
  for (const said of [
    "Solved, with no help!",
    "row 1 would have earned 3B0W",
    second.steps[0].text,
  ]) {
    expect(stdout).toContain(said);
  }
  const input = pegbox("export -", { home }).stdout;
  expect(pegbox("import -", { home: other, input }).stdout).toContain("2 solved puzzles");
  expect(pegbox("mastermind puzzle --ladder", { home: other }).stdout).toContain(
    "1 to 16: 2 solved",
  );
});

describe.skipIf(!hasTmux)("on the full screen", () => {
  test("a hint marks its pegs, and solving leads on", async () => {
    const [{ code }] = rungs();
    const terminal = openTerminal("");
    await terminal.see("P Puzzles");
    terminal.type("p");
    await terminal.see("0 of 48 solved");
    terminal.type("\rh");
    await terminal.see(/Step 1 of/);
    await terminal.see(/>[RGBY]</);
    terminal.type(`${code}\r`);
    await terminal.see("Next puzzle");
    terminal.press("Escape");
    await terminal.see(/1✓▸ 2/);
    terminal.type("q");
    await terminal.seeCleanExit(0);
  });
});
