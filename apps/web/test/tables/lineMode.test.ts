import { execFile } from "node:child_process";
import { test as base, expect } from "@playwright/test";
import { PROGRAM } from "../../../terminal/test/support/programs.ts";
import { linkTo, rig } from "./rig.ts";

const test = base.extend({ rig });

function pegbox(home: string, args: string, input = "") {
  return new Promise((resolve) => {
    const env = { ...process.env, PEGBOX_HOME: home };
    const child = execFile(
      process.execPath,
      [PROGRAM, ...args.split(" ")],
      { env },
      (_, stdout, stderr) => resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}

test("host prints its link, and two pipes play the match", async ({ rig }) => {
  const { url } = await rig.site();
  const [host, guest] = [rig.scratch(), rig.scratch()];
  const hosted = await pegbox(host, `host mastermind --server ${url} --name host --rules classic`);
  const [link] = hosted.stdout.split("\n");
  expect([hosted.status, link]).toEqual([0, expect.stringMatching(`^${url}/table/[\\w-]{22}$`)]);
  expect((await pegbox(host, "tables")).stdout).toContain(`Waiting for 1 more player  ${link}`);

  const [first, second] = await Promise.all([
    pegbox(host, `join ${link}`, "RGBY\nWWWW\n"),
    pegbox(guest, `join ${link} --name guest`, "say hello\nhint\nRRGG\nRGBY\nWWWW\n"),
  ]);
  expect(second.stdout).toMatch(/no help at a table.*RRGG 1B1W.*The code was RGBY/s);
  expect(first.stdout).toContain("You won the match, 2–1");
  expect([first.status, second.status]).toEqual([0, 0]);
  expect((await pegbox(guest, `join ${link}`)).stdout).toContain("host won the match");
  expect((await pegbox(guest, "tables --json")).stdout).toBe('{"tables":[]}\n');
});

test("a bad link, a missing table and a silent server each name their cause", async ({ rig }) => {
  const { url, stop, home } = await rig.site();
  const refusal = (reason) => ({ status: 2, stdout: "", stderr: expect.stringContaining(reason) });
  expect(await pegbox(home, `join ${url}`)).toEqual(refusal("not an invite link"));
  expect(await pegbox(home, `join ${url}/table/${"a".repeat(22)}`)).toEqual(
    refusal("no such table"),
  );
  await stop();
  expect(await pegbox(home, `host mastermind --server ${url}`)).toEqual(
    refusal("No Pegbox server answers"),
  );
});

test("leaving and closing wait for a yes", async ({ rig }) => {
  const { url, api } = await rig.site();
  const [host, guest] = [rig.scratch(), rig.scratch()];
  const [link] = (await pegbox(host, `host okey --server ${url}`)).stdout.split("\n");
  const seats = async () => (await api.look({ id: link.split("/").at(-1) })).seats.filter(Boolean);
  const stayed = await pegbox(guest, `join ${link}`, "close\nleave\nno\nleave\nwho\n");
  expect(stayed.stdout).toMatch(/Only the host.*Type yes or no.*You stay.*You stay.*seat is kept/s);
  expect(await seats()).toHaveLength(2);
  expect((await pegbox(guest, `join ${link}`, "leave\nyes\n")).stdout).toContain("You have left");
  expect(await seats()).toHaveLength(1);
  expect(await pegbox(host, `join ${link}`, "close\nyes\n")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("This table has been closed."),
  });
  expect((await pegbox(guest, `join ${link}`)).stderr).toContain("This table has been closed.");
});

test("a warning comes before time runs out, and the clock may end the match", async ({ rig }) => {
  const { url, api } = await rig.site();
  const [host] = await api.table({ turnSeconds: 4, rules: { games: 1, turns: 1 } }, 1);
  const terminal = rig.terminal(`join ${linkTo(url, host)} --name guest --plain`, { rows: 50 });
  await terminal.see("host to move");
  await api.move(host, 0, { type: "set", code: "WWMC" });
  await terminal.see(/You have \d seconds? left to move.*Your time ran out.*exit 0/s);
});
