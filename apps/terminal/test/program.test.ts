import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { collected, converse, PROGRAM, pegbox, scratch } from "./support/pegbox.ts";

test("--help has examples, and --version a version", () => {
  for (const command of ["", "mastermind", "mastermind score", "mastermind strategy"]) {
    const { status, stdout } = pegbox(`${command} --help`);
    expect(status).toBe(0);
    expect(stdout).toContain("--seed");
    expect(stdout).toMatch(/Examples:\n.*\n +pegbox/);
  }
  expect(pegbox("--version").stdout).toMatch(/^\d+\.\d+\.\d+/);
});

test.each([
  ["chess", 'no command "chess"'],
  ["mastermind scor", "Choose score"],
  ["--colour", "unknown option"],
  ["--seed", "argument missing"],
  ["resume", "no unfinished game"],
])("pegbox %s exits 2 and names the cause", (args, cause) => {
  const { status, stdout, stderr } = pegbox(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a reader that goes away ends the program quietly", async () => {
  const run = converse("mastermind score --batch");
  run.child.stdout.destroy();
  run.say('{"code":"RGYB","guess":"RBGC"}');
  expect(await run.exited).toBe(0);
  expect(run.output()).toBe("");
});

test("the plain menu explains, plays and resumes", () => {
  const home = scratch();
  const first = pegbox("", { home, input: "nine\nhelp\n1\nRGBY\nquit\n" });
  expect(first.stdout).toContain('"nine" is not on the menu');
  expect(first.stdout).toContain("the guess RBGC earns 1B2W");
  expect(pegbox("", { home, input: "Resume\n" }).stdout).toMatch(/RGBY \dB\dW/);
});

test("a damaged save is reported and set aside whole", () => {
  const home = scratch();
  pegbox("mastermind", { home });
  writeFileSync(collected(home, "mastermind/open")[0]!, '{"format":1,"id');
  const { status, stderr } = pegbox("resume", { home });
  const [aside] = collected(home, "mastermind/damaged");
  expect(status).toBe(2);
  expect(stderr).toContain(aside);
  expect(readFileSync(aside!, "utf8")).toBe('{"format":1,"id');
});

test("a store that cannot be written gives one warning, and play goes on", () => {
  const home = join(scratch(), "file");
  writeFileSync(home, "");
  const run = pegbox("mastermind --setter human", { home, input: "RGYB\nRBGC\nRGYB\n" });
  expect(run.status).toBe(0);
  expect(run.stderr.match(/not being saved/g)).toHaveLength(1);
  expect(run.stdout).toContain("The code was RGYB");
});

test("the package carries the licences of what it bundles", () => {
  const notices = readFileSync(join(PROGRAM, "..", "THIRD-PARTY-NOTICES.txt"), "utf8");
  for (const name of ["ink", "react", "commander", "zod"])
    expect(notices).toContain(`Name: ${name}\n`);
});
