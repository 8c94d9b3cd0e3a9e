import { join } from "node:path";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { converse, pegbox, scratch } from "../support/pegbox.ts";
import { leaksIn, PSEUDO, unaccented } from "./language.ts";
import { serveTables } from "./server.ts";

/** Words that people type, and so are printed as they are. */
const TYPED = {
  menu: "mastermind minesweeper okey okey101 resume dailies statistics history help quit",
  mastermind:
    "hint odds review board rules give up keep guess edit code reasons fingerprint check allow warn refuse yes no",
  puzzles: "puzzles next daily solution notes",
  drills: "analyze drills reduction count mixed missed",
  minesweeper: "flag chord question clear look autoplay pause export row column numbers",
  okey: "draw take discard finish show sort pairs rack piles score",
  flagValues: `original classic super bulls-and-cows fair cunning devil human best optimal most-parts
    expected-size entropy minimax random beginner intermediate expert opening safe any easy medium hard
    perfect solver system light dark reduced full normal high`,
};
const ALLOWED = Object.values(TYPED).join(" ").split(/\s+/);

/** The names by which a usage line and its help speak of a command's arguments. */
const ARGUMENTS = ["file", "game", "id", "link", "code", "folder"];

const RACK = "--indicator B5 R1 R2 R3 Y7 B7 K7 Y10 Y11 Y12 Y13 K3 K4 K5";
const POSITION = "1..\n1..\n...\n";

beforeEach(() => {
  vi.stubEnv("NODE_OPTIONS", PSEUDO.NODE_OPTIONS);
  return vi.unstubAllEnvs;
});

/** Runs a command on lines parted by semicolons, and gives what it printed in English. */
function check(args: string, input = "", { home = scratch(), allowed = [], status = 0 } = {}) {
  const run = pegbox(args, { home, input: input.replaceAll(";", "\n") });
  const printed = run.stdout + run.stderr;
  expect.soft(run.status, `${args}: ${run.stderr}`).toBe(status);
  expect.soft(leaksIn(printed, [...ALLOWED, ...allowed]), args).toEqual([]);
  return unaccented(printed);
}

describe("no English bypasses the catalogue", () => {
  test("the check itself tells the two apart", () => {
    expect(leaksIn(globalThis.pegboxPseudo("Your turn"))).toEqual([]);
    expect(leaksIn("Seat 2: empty, RGBY --plain")).toEqual([
      expect.stringMatching(/^Seat empty ←/),
    ]);
  });

  test("in any command's help", () => {
    const commands = [""];
    for (const command of commands) {
      const { stdout } = pegbox(`${command} --help`);
      const [, listed = ""] = /\nCommands:\n(.*?)(\n\n|$)/s.exec(unaccented(stdout)) ?? [];
      const names = listed.match(/(?<=^ {2})\w+/gm) ?? [];
      expect.soft(leaksIn(stdout, [...ALLOWED, ...names, ...ARGUMENTS]), command).toEqual([]);
      commands.push(...names.flatMap((name) => (name === "help" ? [] : `${command} ${name}`)));
    }
    expect(commands).toContain(" host okey");
  });

  test.each([
    ["", "99;help;dailies;1"],
    ["mastermind --seed a", "help;rules;rr;rgby;hint;odds;board;review;give up;yes"],
    [
      "mastermind --seed a --screen-reader",
      "cbmp;reasons;fingerprint;check warn;cbmp;no;check refuse;cbmp;review",
    ],
    ["daily --calendar", ""],
    ["mastermind --setter human --games 2", "rgyb;rgyb;rgyb;rgby;rgyb"],
    ["mastermind --own-feedback --breaker minimax", "31;12;00;00;code rgyb"],
    [
      "minesweeper --seed a",
      "help;rules;99 99;4 4;f 0 0;look 1 1;hint;odds;pause;board;give up;yes",
    ],
    [
      "minesweeper --screen-reader --seed a",
      "help;rules;4 4;row 4;column 99;numbers;odds;look 1 1;give up",
    ],
    ["minesweeper --no-guess --seed a", "autoplay;yes"],
    ["okey --guide", "help;rules;show;draw;y5;no;y1;hint;d;b9;piles;pairs;t;k5;t;finish;score"],
    ["okey --seats human,human --seed a", "rack;ready;hint"],
    ["okey --seats easy,medium --score 1 --seed a", ""],
    ["mastermind hint RGBY=1B2W", ""],
    ["", "puzzles;0;1;help;hint;notes;rgb;rr;solution;byg;next"],
    ["mastermind puzzle --level hard --count 1 --seed a", ""],
    ["mastermind explain 682=1B 614=1W 206=2W", ""],
    ["mastermind break RGYB", ""],
    ["mastermind review RGYB RBGC RGYB", ""],
    ["mastermind strategy --pegs 3 --colours 4", ""],
    ["mastermind equilibrium --pegs 3 --colours 4 --repeats", ""],
    ["minesweeper odds --mines 2", POSITION],
    ["minesweeper hint --mines 2", POSITION],
    ["minesweeper analyse --mines 2", POSITION],
    ["minesweeper drill --seed a", "missed;121;help;f 0 4;hint;0 6;next;give up;quit"],
    ["minesweeper generate", ""],
    ["minesweeper autoplay --games 5", ""],
    [`okey check ${RACK} B6`, ""],
    [`okey hint ${RACK} B1 --offered K6`, ""],
    ["okey arena --bots easy,medium --hands 2", ""],
    ["arena mastermind --pegs 3 --games 2 --run :", ""],
    ["arena minesweeper --games 2", ""],
    ["arena okey --bot easy --bot medium --games 2", ""],
    ["settings", ""],
    ["tables", ""],
  ])("in pegbox %s", (args, input) => {
    expect(check(args, input)).not.toBe("");
  });

  test.each([
    "1",
    "resume",
    "replay 1",
    "import /1",
    "challenge okey",
    "daily --date 1",
    "join 1",
    "mastermind --pegs 99",
    "mastermind score RG RGBY",
    "minesweeper --mines 999",
    "okey --players 5",
  ])("in the refusal of pegbox %s", (args) => {
    const commands = [
      "host",
      "join",
      "tables",
      "serve",
      "site",
      "daily",
      "challenge",
      "stats",
      "replay",
      "delete",
    ];
    check(args, "", { status: 2, allowed: [...commands, "import", "settings"] });
  });

  test("in a Minesweeper review", () => {
    const home = scratch();
    check("minesweeper --size 9 --mines 30 --seed a", "4 4;0 0;8 8;0 8;8 0;0 4;4 0;8 4", { home });
    expect(check("minesweeper review", "", { home })).toContain("%");
  });

  test("in the commands for one's games", () => {
    const [home, file] = [scratch(), join(scratch(), "games.json")];
    const run = (args: string, input = "") => check(args, input, { home });
    run("daily mastermind --date 2026-03-29", "rgby;ycwm");
    run(`challenge ${run("challenge minesweeper --seed a").trim()}`, "4 4;hint");
    run("okey --seats easy,medium --score 1 --seed a");
    run("okey --guide", "show;y1");
    for (const args of ["daily", "stats --wait", "stats --plain", `export ${file}`]) run(args);
    const ids = run("history").match(/^\S+-\w+/gm);
    expect(ids).toHaveLength(4);
    for (const id of ids) run(`replay ${id}`);
    run(`delete ${ids[0]}`, "yes");
    run(`import ${file}`);
  });

  test.each([
    ["mastermind --clock 60", /\?\n/],
    ["minesweeper", /Go!/],
    ["okey", /Rack:/],
  ])("at a table of %s", async (game, playing) => {
    const home = scratch();
    const host = converse(`host ${game} --server ${await serveTables()} --name A`, home);
    for (const line of ["who", "say 1", "standin 9", "leave", "no", "bots"]) host.say(line);
    await expect.poll(() => unaccented(host.output())).toMatch(playing);
    const list = converse("tables", home);
    await list.exited;
    host.say("quit");
    await host.exited;
    expect(leaksIn(host.output() + list.output(), ALLOWED)).toEqual([]);
  });
});
