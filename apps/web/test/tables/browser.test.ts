import { guess, set } from "../../../../packages/tables/test/support/api.ts";
import { test as base, button, expect, expectAccessible, PHONE, status } from "../fixtures.ts";
import { apiAt, hostInBrowser, joinInBrowser, rig, strip } from "./rig.ts";

const test = base.extend({ rig });

test("a browser and a terminal play a Mastermind match, and meet again", async ({ page, rig }) => {
  const link = await hostInBrowser(page, "mastermind");
  await expectAccessible(page);
  const terminal = rig.terminal(`join ${link}`);
  await terminal.see("Your name");
  terminal.type("guest\r");
  await terminal.see("host is setting a code");

  await expect(strip(page)).toContainText("Your turn");
  await expect(page).toHaveTitle(/Your turn/);
  await expect(button(page, "Keep it in my head")).toHaveCount(0);
  await page.keyboard.type("rgyb\n");
  await terminal.see("● Your turn");
  expect(terminal.screen()).not.toMatch(/Hint|Odds/);
  terminal.type("rbgc\r");
  await terminal.see("1B2W");
  terminal.type("/good luck?\r");
  await expect(strip(page)).toContainText("guest: good luck?");
  terminal.press("Escape");
  await terminal.see("Make guess 2");
  terminal.type("rgyb\r");
  await terminal.see("You broke the code");
  terminal.type("\rmcwp\r");

  await page.reload();
  await expect(status(page)).toContainText("guest broke the code in 2 guesses");
  await button(page, "Next game").click();
  await expect(status(page)).toContainText("Make guess 1");
  await expectAccessible(page);
  await page.keyboard.type("mcwp\n");
  await expect(status(page)).toContainText("You won the match, 2–1");
  await button(page, "Rematch").click();
  await terminal.see("Join the rematch");
  terminal.press("Enter");
  await expect(status(page)).toContainText("Enter a code");
  expect(page.url()).not.toBe(link);
});

test.describe("on a phone, over plain http", () => {
  test.use(PHONE);

  test("a guest joins by name, and names and chat stay text", async ({ page, baseURL }) => {
    const api = apiAt(baseURL);
    const [host] = await api.table({ name: "<img src=x>", turnSeconds: 600 }, 1);
    await page.goto(`${baseURL.replace("127.0.0.1", "home.test")}/table/${host.id}`);
    expect(await page.evaluate(() => window.isSecureContext)).toBe(false);
    await expect(page.getByText("<img src=x> invites you")).toBeVisible();
    await button(page, "Copy").tap();
    await expect(button(page, "Copied")).toBeVisible();
    await expectAccessible(page);
    await joinInBrowser(page, page.url());

    await api.post(host, "chat", { text: "<b>hello</b>" });
    await button(page, "Table and chat").tap();
    await expect(page.getByRole("log")).toContainText("<b>hello</b>");
    await expectAccessible(page);
    await button(page, "Close").tap();
    await api.move(host, 0, set("RGYB"));
    await expect(strip(page)).toContainText(/Your turn · \d+ s/);
    await page.goto(new URL("/tables", page.url()).href);
    await expect(page.getByRole("region", { name: "My open tables" })).toContainText("Your turn");
    await expectAccessible(page);
  });
});

test("ten tabs leave connections to move with, and each keeps up", async ({
  page,
  context,
  baseURL,
}) => {
  const api = apiAt(baseURL);
  const link = await hostInBrowser(page, "mastermind");
  const guest = (await api.call(`/${link.split("/").at(-1)}/seats`, undefined, { name: "guest" }))
    .body;
  const tabs = [page];
  while (tabs.length < 10) {
    tabs.push(await context.newPage());
    await tabs.at(-1).goto(link);
    await expect(status(tabs.at(-1))).toContainText("Enter a code");
  }
  await tabs[9].keyboard.type("rgyb\n");
  await expect.poll(async () => (await api.move(guest, 1, guess("RBGC"))).status).toBe(200);
  for (const tab of tabs) await expect(status(tab)).toContainText("1 black, 2 white");
});

test("a restarted server puts the player back, and the screen says while it is away", async ({
  browser,
  rig,
}) => {
  // A page of its own, because the browser logs each failed try as an error.
  const page = await browser.newPage();
  const site = await rig.site();
  await hostInBrowser(page, "mastermind", { origin: site.url });
  await button(page, "Fill with bots").click();
  await expect(status(page)).toContainText("Enter a code");
  await site.stop("SIGKILL");
  await expect(page.getByText("Out of touch")).toBeVisible();
  await page.keyboard.type("rgyb\n");
  await rig.site(site.home, { port: site.port });
  await expect(status(page)).toContainText("Bot 2 broke the code");
  await expect(page.getByText("Out of touch")).toHaveCount(0);
  await page.close();
});
