import { LEVELS } from "@pegbox/core/minesweeper";
import { setLanguage } from "@pegbox/messages";
import { expect, onTestFinished, test, vi } from "vitest";
import { createTableCommands } from "../../src/features/tables/tableCommands.ts";
import { readRequest as mastermind } from "../../src/games/mastermind/plain/requests.ts";
import { readRequest as minesweeper } from "../../src/games/minesweeper/plain/requests.ts";
import { warnOfBlack } from "../../src/games/okey/blackLetter.ts";
import { readRequest as okey } from "../../src/games/okey/plain/requests.ts";
import { pegbox } from "../support/pegbox.ts";

const READERS = {
  okey,
  minesweeper: (line) => minesweeper(LEVELS.beginner, line),
  mastermind: (line) => mastermind(line, { phase: "guess", rows: [] }),
};

const PLAIN = { ç: "c", ğ: "g", ı: "i", ö: "o", ş: "s", ü: "u" };

const spellings = (line: string) => [
  line,
  line.toLocaleUpperCase("tr"),
  line.toUpperCase(),
  line.normalize("NFD"),
  line.replace(/[çğıöşü]/g, (letter) => PLAIN[letter]),
];

test.each([
  ["okey", "çek", "draw"],
  ["okey", "taş çek", "draw"],
  ["okey", "al", "take"],
  ["okey", "at kırmızı beş", "discard R5"],
  ["okey", "mavi on üç at", "discard B13"],
  ["okey", "siyah 7", "discard K7"],
  ["okey", "yeşil yedili", "discard Y7"],
  ["okey", "at sahte okey", "discard F"],
  ["okey", "çift diz", "pairs"],
  ["okey", "ipucu", "hint"],
  ["okey", "çık", "quit"],
  ["minesweeper", "bayrak 3 4", "flag 3 4"],
  ["minesweeper", "üç dört aç", "3 4"],
  ["minesweeper", "satır 2", "row 2"],
  ["minesweeper", "pes et", "give up"],
  ["minesweeper", "olasılık", "odds"],
  ["mastermind", "yardım", "help"],
  ["mastermind", "düzelt 2 1b2w", "edit 2 1b2w"],
  ["mastermind", "parmak izi", "fingerprint"],
  ["mastermind", "kontrol uyar", "check warn"],
  ["mastermind", "pes", "give up"],
])("in %s, %j is %j", (game, turkish, english) => {
  const meant = READERS[game](english);
  expect(meant.ok).toBe(true);
  for (const line of spellings(turkish)) expect(READERS[game](line), line).toEqual(meant);
});

test("a path and a chat line stay as they were typed", async () => {
  expect(READERS.minesweeper("aktar Güzel Tahta").value.path).toBe("Güzel Tahta");
  expect(READERS.minesweeper("export my board").value.path).toBe("my board");
  const connection = { snapshot: () => ({}), say: vi.fn(), seatBots: vi.fn() };
  const run = createTableCommands(connection, {}, () => {});
  await run("YAZ Hayır, İyi şanslar");
  await run("botlar ZOR");
  expect(connection.say).toHaveBeenCalledWith("Hayır, İyi şanslar");
  expect(connection.seatBots).toHaveBeenCalledWith({ bot: "hard" });
  expect(await run("çek")).toBeNull();
});

test("only a reader of Turkish is told that K is black", () => {
  const tell = vi.fn();
  warnOfBlack("K5", tell);
  setLanguage("tr");
  onTestFinished(() => setLanguage("en"));
  for (const line of ["kırmızı 5", "çek", "sahte okey 5", "at K5"]) warnOfBlack(line, tell);
  expect(tell.mock.calls).toEqual([[expect.stringContaining("K is black")]]);
});

test("Mastermind is played in other notations, and a lone dash is explained", () => {
  const input = "aklımda\n[kırmızı, yeşil, mavi, sarı]\n1A2B\n(1, 2, 3, 5)\n-\n";
  const { stdout, stderr } = pegbox("mastermind --setter human --breaker human", { input });
  expect(stdout).toMatch(/1\. RGBY 1B2W.*2\. RGBP 0B0W/s);
  expect(stderr).toMatch('"-" was read as no key pegs');
});

test("the menu and a puzzle take Turkish words", () => {
  const { stdout } = pegbox("", { input: "bulmacalar\nkolay\nİPUCU\nçözüm\nçık\n" });
  expect(stdout).not.toMatch("Refused");
  expect(stdout).toMatch("The code is");
});
