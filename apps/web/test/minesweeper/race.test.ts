import { nextMoves } from "@pegbox/ai/minesweeper";
import { test as base, expect } from "../fixtures.ts";
import { apiAt, joinInBrowser, linkTo, rig, strip } from "../tables/rig.ts";

const test = base.extend({ rig });

test("a race's timer runs from the start, through a reload", async ({ page, baseURL }) => {
  const [host] = await apiAt(baseURL).table({ game: "minesweeper" }, 1);
  await joinInBrowser(page, linkTo(baseURL, host));
  await expect(strip(page)).toContainText("The race is on");
  const timer = page.getByRole("timer", { name: "Time", exact: true });
  await expect(timer).not.toHaveText(/^0:0[0-3]$/);
  await page.reload();
  expect(await timer.textContent()).not.toMatch(/^0:0[0-3]$/);
});

test("line mode races with no help, and hears that a rival has won", async ({ baseURL, rig }) => {
  const api = apiAt(baseURL);
  const [host] = await api.table({ game: "minesweeper" }, 1);
  const lines = rig.terminal(`join ${linkTo(baseURL, host)} --name lines --plain`, { rows: 99 });
  await lines.see(/Begin at \d \d/);
  const [, start] = /Begin at (\d \d)/.exec(lines.screen());
  lines.type(`hint\r${start}\r`);
  await lines.see(/no hints.*Opened \d+ cells.*Progress: .*You [1-9]\d*%/s);

  let table = await api.look(host);
  while (!table.status.over) {
    const move = nextMoves(table.view.own).find(({ type }) => type === "reveal");
    await api.move(host, table.moves, move);
    table = await api.look(host);
  }
  await lines.see(/won the race.*exit 0/s);
});
