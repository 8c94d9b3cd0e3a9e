import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { PROGRAM } from "../../../terminal/test/support/programs.ts";
import { test as base, expect } from "../fixtures.ts";
import { joinInBrowser, rig } from "./rig.ts";

const test = base.extend({ rig });
const LINK = /http:\/\/127\.0\.0\.1:\d+\/table\/[\w-]+/;

const answers = (link: string) =>
  fetch(link).then(
    () => true,
    () => false,
  );

async function playOnline(rig, options = {}) {
  const terminal = rig.terminal("", options);
  await terminal.see("Online");
  terminal.type("o");
  await terminal.see("Run one on this computer");
  return terminal;
}

async function declineGuests(terminal) {
  await terminal.see("Leaving Pegbox closes it");
  terminal.type("n");
}

async function linkOn(terminal) {
  await terminal.see(LINK);
  return LINK.exec(terminal.screen())![0];
}

test("the menu runs a server for a table, closes it on leaving, and has the table next time", async ({
  page,
  rig,
}) => {
  const first = await playOnline(rig);
  const { home } = first;
  first.press("Up");
  first.doubleEnter();
  await declineGuests(first);
  await first.see("Make the table");
  first.press("Left", "Enter");
  const link = await linkOn(first);
  await first.see("Leaving Pegbox closes the server");
  await first.see("▄▄▄▄▄");
  await joinInBrowser(page, link, "visitor");
  await first.see("visitor");
  await page.close();
  first.type("q");
  await first.seeCleanExit(0);
  expect(await answers(link)).toBe(false);

  const second = await playOnline(rig, { home });
  await second.see("Its server is closed");
  second.press("Enter");
  await declineGuests(second);
  expect(await linkOn(second)).toBe(link);
  await second.see("visitor");
  second.signal("SIGKILL");
  await expect.poll(() => answers(link)).toBe(false);

  // With its port taken, the table moves to another, and the host keeps the seat.
  const squatter = createServer((_, response) => response.writeHead(503).end());
  await once(squatter.listen(Number(new URL(link).port), "127.0.0.1"), "listening");
  rig.onTestFinished(() => squatter.close());
  const third = await playOnline(rig, { home });
  third.press("Enter");
  await declineGuests(third);
  const moved = new URL(await linkOn(third));
  expect(moved.pathname).toBe(new URL(link).pathname);
  expect(moved.port).not.toBe(new URL(link).port);
  await third.see("Player (you)");
  third.type("q");
  await third.seeCleanExit(0);
});

test("`pegbox serve` takes its flags over the environment, and stops cleanly", async ({ rig }) => {
  const env = { ...process.env, PEGBOX_HOME: rig.scratch(), PORT: "none", DATABASE_URL: "" };
  const serve = [PROGRAM, "serve", "--host", "127.0.0.1", "--json", "--port"];
  const server = spawn(process.execPath, [...serve, "0"], {
    env: { ...env, PEGBOX_LOG: "silent" },
  });
  rig.onTestFinished(() => server.kill("SIGKILL"));
  const { url, port } = JSON.parse((await once(server.stdout, "data"))[0]);
  for (const path of ["/okey", "/api/health"]) expect((await fetch(url + path)).status).toBe(200);

  for (const [bad, cause] of [
    [`${port}`, "EADDRINUSE"],
    ["70000", "65535"],
  ]) {
    const { status, stderr } = spawnSync(process.execPath, [...serve, bad], {
      env,
      encoding: "utf8",
    });
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(cause) });
  }
  server.kill("SIGTERM");
  expect((await once(server, "exit"))[0]).toBe(0);
});
