import { guess } from "../../../../packages/tables/test/support/api.ts";
import { test as base, button, expect, expectAccessible, status } from "../fixtures.ts";
import { apiAt, hostInBrowser, joinInBrowser, linkTo, rig, strip } from "./rig.ts";

const test = base.extend({ rig });

test("a guest whose answer is lost is seated all the same", async ({ page, baseURL }) => {
  const [host] = await apiAt(baseURL).table({}, 1);
  await page.route("**/seats", (route) => void route.fetch());
  await joinInBrowser(page, linkTo(baseURL, host));
  await expect(button(page, "Table and chat")).toBeVisible();
  await expect(strip(page)).not.toContainText("You are watching");
  await page.reload();
  await button(page, "Table and chat").click();
  await expect(page.getByRole("list", { name: "Seats" })).toContainText("guest (you)");
});

test("two tabs share one seat, and leaving frees it", async ({ page, context, baseURL }) => {
  const api = apiAt(baseURL);
  const [host] = await api.table({ game: "okey", seats: 4 }, 1);
  const other = await context.newPage();
  await other.goto(linkTo(baseURL, host));
  await expect(button(other, "Sit down")).toBeVisible();
  await joinInBrowser(page, linkTo(baseURL, host));
  await expect(other.getByRole("list", { name: "Seats" })).toContainText("guest (you)");
  await expect(button(other, "Sit down")).toHaveCount(0);
  await other.close();

  await expect(button(page, "Close table")).toHaveCount(0);
  await button(page, "Leave table").click();
  await expect(page.getByText("Your seat will be free")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Leave table").click();
  await expect(page.getByText("You have no seat")).toBeVisible();
  expect((await api.look(host)).seats[1]).toBeNull();
});

test("a terminal asks before it leaves or closes a table", async ({ page, baseURL, rig }) => {
  const host = rig.terminal(`host okey --server ${baseURL} --name host`);
  await host.see("Z Close table");
  const [link] = /http:\S+/.exec(host.screen());
  await joinInBrowser(page, link);
  const third = rig.terminal(`join ${link} --name third`);
  await third.see("X Leave table");
  third.type("x");
  await third.see("Your seat will be free");
  third.doubleEnter();
  await third.seeNo("Your seat will be free");
  third.type("xy");
  await host.see("Waiting for 2 more players");
  host.type("z");
  await host.see("It ends for everyone");
  host.type("y");
  await expect(page.getByText("This table has been closed.")).toBeVisible();
  await host.see("Online");
});

test("a guest hands the seat of a host who has gone to a bot", async ({ page, baseURL }) => {
  const [host] = await apiAt(baseURL).table({}, 1);
  await joinInBrowser(page, linkTo(baseURL, host));
  await button(page, "Table and chat").click();
  await button(page, "Hand to a bot").click({ timeout: 60_000 });
  await page.keyboard.press("Escape");
  await expect(status(page)).toContainText("Make guess 1");
});

test("a match that ended while away is in History", async ({ page, baseURL }) => {
  const api = apiAt(baseURL);
  const choose = () => page.getByRole("radio", { name: "One game" }).check();
  const id = (await hostInBrowser(page, "mastermind", { choose })).split("/").at(-1);
  const guest = (await api.call(`/${id}/seats`, undefined, { name: "rival" })).body;
  await expect(status(page)).toContainText("Enter a code");
  await page.keyboard.type("rgyb\n");
  await expect(strip(page)).toContainText("rival to move");
  await page.goto("/settings");
  await api.move(guest, 1, guess("RGYB"));
  await page.goto("/history");
  await expect(page.locator(`a[href*="table-${id}-0"]`).first()).toBeVisible();
});

test("a race starts on a countdown, in all three front ends", async ({ page, baseURL, rig }) => {
  const api = apiAt(baseURL);
  const [host] = await api.table({ game: "minesweeper", seats: 4 }, 1);
  const link = linkTo(baseURL, host);
  await page.goto(link);
  const screen = rig.terminal(`join ${link} --name screen`);
  const lines = rig.terminal(`join ${link} --name lines --plain`, { rows: 50 });
  for (const terminal of [screen, lines]) await terminal.see("Waiting for");
  await expect(page.getByText("Waiting for 1 more player")).toBeVisible();
  await api.call(`/${host.id}/seats`, undefined, { name: "last" });
  await Promise.all([
    expect(strip(page)).toContainText(/Get ready to race · \d s/),
    screen.see(/Get ready to race · \d s/),
    lines.see(/The race starts in \d seconds?\.\s+Go!/),
  ]);
  await screen.see("The race is on");
});
