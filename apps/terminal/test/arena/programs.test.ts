import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PROGRAM, pegbox, scratch } from "../support/pegbox.ts";
import { arena, argsOf, GUESS, JAVASCRIPT } from "./support.ts";

const each = (answer: string) => `while read -r line; do ${answer}; done`;

/** A zombie has ended, though nobody has collected it yet. */
const isRunning = (pid: string) =>
  /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim());

test.each([
  ["exit 3", "exited", "code 3"],
  ["sleep 600 & exit 4", "exited", "code 4"],
  ["no-such-program", "exited", "did not find"],
  ["yes", "flood", "flooded"],
  ["cat /dev/zero", "flood", "65,536 characters"],
  [each("echo hello"), "malformed", '"hello", which is not JSON'],
  [each("echo {}"), "malformed", "not a move"],
  [each(GUESS.replace("RGBY", "RRRR")), "illegal", "illegal move"],
])("%s forfeits each game, and the others go on", (command, code, why) => {
  const { standings } = arena("mastermind --bot random --games 2", command);
  const reason = expect.stringContaining(why);
  expect(standings).toMatchObject([
    { bot: "random", forfeits: 0 },
    { score: 11, forfeits: 2, forfeited: [1, 2].map((game) => ({ game, code, reason })) },
  ]);
});

test("a late program forfeits, and so does one that never ends its game", () => {
  const [late] = arena("mastermind --games 1 --move-ms 50", "sleep 600").standings;
  expect(late.forfeited).toEqual([
    { game: 1, code: "late", reason: "It gave no move within 50 ms." },
  ]);
  const mark = (type: string) => `echo '{"type":"${type}","cell":[0,0]}'`;
  const dither = each(`${mark("flag")}; read -r line; ${mark("clear")}`);
  const [endless] = arena("minesweeper --games 1", dither).standings;
  expect(endless.forfeited).toMatchObject([{ code: "endless" }]);
});

test("a program is started once, and again only after a forfeit", () => {
  const log = join(scratch(), "starts");
  const command = `echo >> ${log}; [ $(wc -l < ${log}) -gt 1 ] || exit 1; ${each(GUESS)}`;
  expect(arena("mastermind --games 5", command).standings).toMatchObject([{ forfeits: 1 }]);
  expect(readFileSync(log, "utf8")).toBe("\n\n");
});

test("a table plays on without a program that has forfeited", () => {
  const [bot, program] = arena("okey --bot medium --games 4", "exit 1").standings;
  expect(bot.total).toBeGreaterThan(0);
  expect(program).toMatchObject({ total: 0, forfeits: 4 });
});

test("stderr is shown only on request, and cannot drive the terminal", () => {
  const command = `printf '\\033[2Jthinking\\n' >&2; ${each(GUESS)}`;
  const stderrOf = (flags: string) => pegbox(argsOf(`arena mastermind ${flags}`, command)).stderr;
  expect(stderrOf("--games 1")).toBe("");
  expect(stderrOf("--games 1 --stderr")).toContain("] \uFFFD[2Jthinking\n");
});

test.each(["the end", "SIGINT", "SIGKILL"] as const)(
  "no child or grandchild outlives %s",
  async (end) => {
    const command = `trap '' INT TERM; sleep 600 & echo pids $$ $! >&2; ${end === "the end" ? each(GUESS) : ":"}; wait`;
    const args = argsOf("arena mastermind --games 1 --move-ms 600000 --stderr", command);
    const child = spawn(process.execPath, [PROGRAM, ...args]);
    onTestFinished(() => void child.kill("SIGKILL"));
    const exited = once(child, "close");
    const printed = child.stdout.toArray();
    const [said] = await once(child.stderr, "data");
    const pids = /pids (\d+) (\d+)/.exec(String(said))!.slice(1);
    if (end !== "the end") {
      expect(pids.filter(isRunning)).toEqual(pids);
      child.kill(end);
    }
    expect((await exited)[0]).toBe({ "the end": 0, SIGINT: 130, SIGKILL: null }[end]);
    expect((await printed).length > 0).toBe(end === "the end");
    await expect.poll(() => pids.filter(isRunning)).toEqual([]);
  },
);

test("a program takes a bot's seat against a person", () => {
  // The starter bot sets the first code of all.
  const { status, stdout } = pegbox(argsOf("mastermind --seed a", JAVASCRIPT), { input: "RGBY\n" });
  expect(status).toBe(0);
  expect(stdout).toContain("4B0W");
});

test("against a person, the computer plays on for a program that forfeits", () => {
  const { status, stdout, stderr } = pegbox(argsOf("mastermind --seed a", "exit 3"), {
    input: "RGBY\n",
  });
  expect(status).toBe(0);
  expect(stdout + stderr).toContain("plays on in its seat. It exited with code 3.");
  expect(stdout).toMatch(/\dB\dW/);
});
