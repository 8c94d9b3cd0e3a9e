import { describe, expect, test } from "vitest";
import { serveTables } from "./pseudo/server.ts";
import { converse, pegbox, pegboxJson, scratch } from "./support/pegbox.ts";
import { hasTmux } from "./support/programs.ts";
import { openTerminal } from "./support/tmux.ts";

const [DOWN, RIGHT, ESC] = ["\x1b[B", "\x1b[C", "\x1b\f"];
const TURKISH = { LANG: "tr_TR.UTF-8" };
const [MENU, ENGLISH_MENU] = [/Gizli bilgi/, /Games of hidden/];

test("the flag words help, usage errors and figures", () => {
  expect(pegbox("--lang tr --help").stdout).toMatch(/^Kullanım: pegbox \[seçenekler]/);
  expect(pegbox("--sed --lang=tr")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Böyle bir seçenek yok: --sed"),
  });
  expect(pegbox("minesweeper autoplay --games 3 --seed a --lang tr").stdout).toMatch(/%\d+,\d\d/);
  expect(pegbox("--lang de").status).toBe(2);
});

test("JSON is the same in either language", () => {
  const command = "mastermind score RGBY RBGC";
  expect(pegboxJson(`${command} --lang tr`)).toEqual(pegboxJson(command));
});

test("a pipe ignores the setting", () => {
  const home = scratch();
  expect(pegbox("settings --language tr", { home }).status).toBe(0);
  expect(pegbox("--help", { home }).stdout).toMatch(/^Usage:/);
});

test("a server's refusal is shown in the player's language", async () => {
  const host = converse(`host okey --server ${await serveTables()} --name A`);
  const [link] = await host.hear(/http\S+\/table\/[\w-]+/);
  const wrong = link.replace(/.$/, (last) => (last === "A" ? "Q" : "A"));
  const lost = converse(`join ${wrong} --name B --lang tr`);
  expect(await lost.exited).toBe(2);
  expect(lost.output()).toMatch("Böyle bir masa yok");
});

describe.skipIf(!hasTmux)("on a terminal", () => {
  test("the locale gives way to the setting, and the setting to the flag", async () => {
    const terminal = openTerminal("", { env: TURKISH });
    await terminal.see(MENU);
    terminal.type("t");
    await terminal.see("Türkçe");
    terminal.type(`${DOWN.repeat(4)}${RIGHT}\r`);
    await terminal.see(ENGLISH_MENU);
    terminal.type("q");
    await terminal.seeCleanExit(0);
    const { home } = terminal;
    await openTerminal("", { home, env: TURKISH }).see(ENGLISH_MENU);
    await openTerminal("--lang tr", { home }).see(MENU);
  });

  // Each step is the keys to type, and the end of the longest sentence that they bring.
  test.each<[string, ...[string, string][]]>([
    [
      "",
      ["", "Mayın Tarlası  "],
      ["n", "Piyon"],
      [`${ESC}d`, "yardımsız kazan."],
      [`${ESC}c`, "oyununkilerdir."],
      [`${ESC}b`, "tarayıcıda çalışır."],
      [`${ESC}p`, "bakmak yeter."],
    ],
    [
      "daily mastermind --date 2026-03-29",
      ["", "M mor."],
      ["rgby\rh", "yuvalardan eliyor."],
      ["ycwm\r", "YCWM."],
      ["v", "1.680 → 288"],
    ],
    [
      "minesweeper --level expert --no-guess --seed a",
      ["", "başla."],
      [" ", "kare var."],
      ["i", "%21."],
      ["t", "gösteriyor."],
    ],
    ["okey --guide --pace instant", ["", "Diz seç."], ["s", "puan düşer."], ["c", "maç biter."]],
  ])("no Turkish is cut short at 80×24: pegbox %s", async (args, ...steps) => {
    const terminal = openTerminal(`${args} --lang tr`);
    for (const [keys, ending] of steps) {
      if (keys !== "") terminal.type(keys);
      await terminal.see(ending);
      // Ink ends a line that does not fit with an ellipsis, at the margin.
      expect(terminal.screen()).not.toMatch(/^.{77,}…$/m);
    }
  });
});
