import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { collected, pegbox, scratch } from "../support/pegbox.ts";

const json = (args: string, home: string) => JSON.parse(pegbox(`${args} --json`, { home }).stdout);

/** A home in which the daily of 29 March 2026, whose code is YCWM, was won in two. */
function afterDaily() {
  const home = scratch();
  const { stdout } = pegbox("daily mastermind --date 2026-03-29", { home, input: "RGBY\nYCWM\n" });
  return { home, stdout };
}

test("a daily is played once, shared without its code, and counted", () => {
  const { home, stdout } = afterDaily();
  const share = "Pegbox daily Mastermind 2026-03-29\n2/10\n○···\n●●●●\n";
  expect(stdout).toContain(share);
  const again = pegbox("daily mastermind --date 2026/3/29", { home, input: "YCWM\n" }).stdout;
  expect(again).toContain(share);
  expect(again).not.toContain("YCWM");
  expect(json("stats", home)).toMatchObject({
    mastermind: { played: 1, won: 1 },
    minesweeper: { played: 0 },
    okey: { played: 0 },
  });
  const stats = pegbox("stats --wait", { home });
  expect(stats.stdout).toMatch(/You +Perfect play\n.*\n +2 │■+ 100%/);
  expect(stats.stderr).toBe("");
  expect(pegbox("daily mastermind --date 2026-02-30").stderr).toContain("no day 2026-02-30");
});

test("the daily board is resumed where it was left", () => {
  const home = scratch();
  const daily = "daily minesweeper --date 2026-03-29";
  expect(pegbox(daily, { home, input: "4 4\n" }).stdout).toContain("Begin at 4 4");
  expect(pegbox(daily, { home, input: "0 15\n" }).stdout).toMatch(
    /Minesweeper 2026-03-29\nHit a mine/,
  );
  expect(json("history", home)).toMatchObject({
    finished: [{ moves: 2, daily: "2026-03-29" }],
    unfinished: [],
  });
});

test("the history's ids, or their starts, open replays", () => {
  const { home } = afterDaily();
  expect(pegbox("history", { home }).stdout).toMatch(
    /daily-2026-03-29-\w+ .* Broken in 2 guesses, daily/,
  );
  expect(json("history okey", home).finished).toEqual([]);
  expect(pegbox("replay dai", { home }).stdout).toContain(
    "2. You guessed RGBY: 0B1W.\n   A perfect guess.",
  );
  expect(pegbox("replay nothing", { home })).toMatchObject({ status: 2, stdout: "" });
});

test("a challenge is made in one home and played in another, with no server", () => {
  const link = pegbox(
    "challenge mastermind red red blue green --rules classic --server https://example.org",
  ).stdout.trim();
  expect(link).toMatch(/^https:\/\/example\.org\/challenge#1-mastermind-[0-9a-f]+$/);
  for (const given of [link, link.split("#")[1]]) {
    expect(pegbox(["challenge", given], { input: "RRBG\n" }).stdout).toContain("RRBG 4B0W");
  }
  expect(pegbox(["challenge", link.slice(0, -2)])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("cut off"),
  });
  expect(pegbox("challenge mastermind RRBG").status).toBe(2);
  const board = pegbox("challenge minesweeper --level expert --no-guess").stdout.trim();
  expect(pegbox(["challenge", board]).stdout).toContain("30×16, 99 mines, no guessing");
});

test("an export moves everything to another home, once", () => {
  const { home } = afterDaily();
  pegbox("settings --theme dark --high-contrast", { home });
  const [folder, other] = [scratch(), scratch()];
  const file = join(folder, "games.json");
  for (const _ of [1, 2])
    expect(json(`export ${file}`, home)).toMatchObject({ games: 1, preferences: 1 });
  expect(readdirSync(folder)).toEqual(["games.json"]);
  expect(json(`import ${file}`, other)).toMatchObject({ added: 1, preferences: 1 });
  expect(pegbox("import -", { home: other, input: readFileSync(file, "utf8") }).stdout).toContain(
    "nothing new",
  );
  expect(json("history", other)).toEqual(json("history", home));
  expect(json("settings", other)).toEqual({
    theme: "dark",
    highContrast: true,
    motion: "system",
    screenReader: false,
    language: "system",
  });
});

test("bad files are refused with the cause, and nothing is lost", () => {
  const file = join(scratch(), "games.json");
  const home = scratch();
  const causeOf = (args: string) => {
    const { status, stderr } = pegbox(args, { home });
    expect(status).toBe(2);
    return stderr;
  };
  expect(causeOf(`import ${file}`)).toContain("no such file");
  expect(causeOf(`export ${file}/inside`)).toContain("cannot be written");
  pegbox(`export ${file}`, { home: afterDaily().home });
  truncateSync(file, 300);
  expect(causeOf(`import ${file}`)).toContain("cut off");
  truncateSync(file, 300e6);
  expect(causeOf(`import ${file}`)).toContain("too large");
  writeFileSync(file, "Shopping list");
  expect(causeOf(`import ${file}`)).toContain("not a Pegbox export");
  expect(causeOf(`export ${file}`)).toContain("--force");
  expect(readFileSync(file, "utf8")).toBe("Shopping list");
  expect(collected(home, "mastermind/finished")).toEqual([]);
});

test("another day's daily plays, and adds nothing to the daily figures", () => {
  const { home, stdout } = afterDaily();
  expect(stdout).toContain("does not count towards a streak");
  expect(json("stats", home).mastermind.daily).toEqual({
    current: 0,
    longest: 0,
    played: 0,
    won: 0,
  });
});

test("a board from --seed sets no best time, even if the seed looks fresh", () => {
  const [home, seed] = [scratch(), "0123456789abcdef".repeat(2)];
  pegbox(`minesweeper --no-guess --seed ${seed}`, { home, input: "autoplay\n" });
  const [{ id, winners }] = json("history", home).finished;
  expect(winners).toMatchObject([{ by: "autoplay" }]);
  const [file] = collected(home, "minesweeper/finished");
  const input = JSON.parse(readFileSync(file, "utf8"))
    .moves.filter(({ move }) => move.type === "reveal")
    .map(({ move }) => `${move.cell.join(" ")}\n`)
    .join("");
  pegbox(`delete ${id} --yes`, { home });
  pegbox(`minesweeper --no-guess --seed ${seed}`, { home, input });
  expect(json("stats", home).minesweeper.levels).toMatchObject([
    { played: 1, won: 1, bestTimes: [] },
  ]);
});

test("one's own link counts as helped", () => {
  const home = scratch();
  const link = pegbox("challenge mastermind RGYB", { home }).stdout.trim();
  expect(pegbox(["challenge", link], { home, input: "RGYB\n" }).stdout).toContain("RGYB 4B0W");
  expect(json("stats", home).mastermind).toMatchObject({
    played: 0,
    helped: { played: 1, won: 1 },
  });
});

test("the history names the setter and the winner, and lists no game without a move", () => {
  const home = scratch();
  pegbox("mastermind --setter devil", { home, input: "RGYB\nresign\n" });
  pegbox("mastermind", { home });
  expect(pegbox("history", { home }).stdout).toMatch(/devil setter +Winner: Computer\n\nStep/);
  expect(pegbox("stats", { home }).stdout).toMatch(/Devil +1 +0 +– +6\.00/);
});

test("a game is deleted only on a whole yes", () => {
  const { home } = afterDaily();
  for (const input of ["", "\n\n", "y\n", "no\n"]) {
    expect(pegbox("delete dai", { home, input })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Nothing was deleted"),
    });
  }
  expect(pegbox("delete dai", { home, input: "yes\n" }).stdout).toMatch(
    /Broken in 2[\s\S]*Deleted daily-/,
  );
  expect(collected(home, "mastermind/finished")).toEqual([]);
  expect(pegbox("delete dai --yes", { home }).stderr).toContain("No game has an id");
});

test("an import brings the settings that are not set here", () => {
  const [home, other] = [scratch(), scratch()];
  pegbox("settings --theme dark --high-contrast", { home: other });
  pegbox("settings --no-high-contrast", { home });
  const input = pegbox("export -", { home: other }).stdout;
  expect(pegbox("import -", { home, input }).stdout).toContain("Kept 1 preference");
  expect(json("settings", home)).toEqual({
    theme: "dark",
    highContrast: false,
    motion: "system",
    screenReader: false,
    language: "system",
  });
});
