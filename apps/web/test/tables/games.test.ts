import { hint } from "@pegbox/ai/minesweeper";
import { unwrap } from "@pegbox/core";
import { positionOf } from "@pegbox/core/minesweeper";
import * as inTerminal from "../../../terminal/test/okey/turns.ts";
import { test as base, button, expect, expectAccessible, status } from "../fixtures.ts";
import { cell } from "../minesweeper/board.ts";
import * as inBrowser from "../okey/turns.ts";
import { apiAt, hostInBrowser, joinInBrowser, rig, strip } from "./rig.ts";

const test = base.extend({ rig });

test("two browsers, a terminal and a bot finish a hand of Okey", async ({
  page,
  browser,
  baseURL,
  rig,
}) => {
  test.setTimeout(600_000);
  const link = await hostInBrowser(page, "okey");
  const guest = await browser.newPage({ reducedMotion: "reduce" });
  await joinInBrowser(guest, link);
  await expect(page.getByRole("list", { name: "Seats" })).toContainText("guest");
  const terminal = rig.terminal(`join ${link} --name third`);
  await terminal.see("Waiting for 1 more player");
  await page.getByRole("radio", { name: "Hard" }).check();
  await button(page, "Fill with bots").click();
  await expectAccessible(page);

  const api = apiAt(baseURL);
  const watch = () => api.look({ id: link.split("/").at(-1) });
  const turns = [
    () => inBrowser.playTurn(page),
    () => inBrowser.playTurn(guest),
    () => inTerminal.playTurn(terminal),
  ];
  for (let table = await watch(); table.view.results.length === 0; table = await watch()) {
    expect(table.view.rack).toEqual([]);
    await turns[table.view.turn]?.();
    await expect.poll(async () => (await watch()).moves).toBeGreaterThan(table.moves);
  }
  for (const player of [page, guest]) await expect(inBrowser.result(player)).toBeVisible();
  await terminal.see(inTerminal.HAND_OVER);
  await guest.close();
});

test("a browser and a terminal race on one board", async ({ page, baseURL, rig }) => {
  const terminal = rig.terminal(`host minesweeper --server ${baseURL} --name host`);
  await terminal.see("Waiting for 1 more player");
  await joinInBrowser(page, /http:\S+/.exec(terminal.screen())[0]);
  await expect(strip(page)).toContainText("The race is on");
  await expect(button(page, /Hint|Odds/)).toHaveCount(0);
  await expectAccessible(page);

  // The cursor begins on the start cell.
  await terminal.see("The race is on");
  terminal.type(" ");
  await expect(page.getByRole("list", { name: "Progress" })).toContainText(/host [1-9]\d*%/);

  // The solver is given what this browser was sent, and nothing more.
  const answers = () => page.waitForResponse("**/moves").then((response) => response.json());
  let answer = answers();
  await page.getByRole("gridcell", { name: /start/i }).click();
  for (let table = await answer; !table.status.over; table = await answer) {
    answer = answers();
    await cell(page, ...unwrap(hint(positionOf(table.view.own))).safe[0]).click();
  }
  await expect(status(page)).toContainText("You won the race");
  await terminal.see("guest won the race");
});
