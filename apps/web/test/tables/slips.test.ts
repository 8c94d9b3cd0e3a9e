import { set } from "../../../../packages/tables/test/support/api.ts";
import {
  test as base,
  button,
  doubleEnter,
  doubleTap,
  expect,
  expectAccessible,
  status,
} from "../fixtures.ts";
import { apiAt, chatAt, holdNextMove, joinInBrowser, linkTo, rig, strip } from "./rig.ts";

const test = base.extend({ rig });

const ONE_GAME = { rules: { games: 1 } };
const SENTENCE = "nice game bye bro";

function countPosts(page) {
  const posts = [];
  page.on("request", (request) => {
    if (request.method() === "POST") posts.push(request.url().split("/").at(-1));
  });
  return posts;
}

test("what is typed after / is chat in a browser, and unread chat is marked", async ({
  page,
  baseURL,
}) => {
  const api = apiAt(baseURL);
  const [host] = await api.table({}, 1);
  await joinInBrowser(page, linkTo(baseURL, host));
  await expect(strip(page)).toBeVisible();
  await api.move(host, 0, set("RGYB"));
  await expect(status(page)).toContainText("Make guess 1");
  await page.keyboard.type(`/${SENTENCE}\n${SENTENCE}?\n`);
  await expect.poll(() => chatAt(api, host)).toEqual([SENTENCE, `${SENTENCE}?`]);
  expect((await api.look(host)).moves).toBe(1);

  await page.keyboard.press("Escape");
  await api.post(host, "chat", { text: "thanks" });
  await expect(button(page, "Table and chat")).toHaveText("Table1");
  await expectAccessible(page);
  await button(page, "Table and chat").click();
  await expect(page.getByLabel("Message", { exact: true })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button(page, "Table and chat")).toHaveText("Table");
});

test("what is typed after / is chat in a terminal, and unread chat is marked", async ({
  baseURL,
  rig,
}) => {
  const api = apiAt(baseURL);
  const [host] = await api.table({}, 1);
  const terminal = rig.terminal(`join ${linkTo(baseURL, host)} --name guest`);
  await terminal.see("host is setting a code");
  await api.move(host, 0, set("RGYB"));
  await api.post(host, "chat", { text: "hello" });
  await terminal.see(/\n host: hello\n.*Table \(1 unread\)/);
  terminal.type(`/${SENTENCE}\rquick quit\r`);
  await expect.poll(() => chatAt(api, host)).toEqual(["hello", SENTENCE, "quick quit"]);
  terminal.press("Escape");
  await terminal.see("Make guess 1");
  expect(terminal.screen()).not.toContain("unread");
});

test("a message that play interrupts is still a message, in both apps", async ({
  page,
  baseURL,
  rig,
}) => {
  const api = apiAt(baseURL);
  const [host] = await api.table({ game: "okey", seats: 4 }, 1);
  await joinInBrowser(page, linkTo(baseURL, host));
  await expect(button(page, "Leave table")).toBeVisible();
  const terminal = rig.terminal(`join ${linkTo(baseURL, host)} --name third`);
  await terminal.see("Waiting for 1 more player");
  await page.keyboard.type("/nice ");
  terminal.type("/good ");
  await terminal.see("> good");
  await api.post(host, "bots");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.type("game\n");
  await expect.poll(() => chatAt(api, host)).toEqual(["nice game"]);
  await terminal.seeNo("Waiting for");
  terminal.type("luck\r");
  await expect.poll(() => chatAt(api, host)).toEqual(["nice game", "good luck"]);
});

for (const [slip, twice] of Object.entries({
  tap: doubleTap,
  Enter: async (page, target) => {
    await target.focus();
    await doubleEnter(page);
  },
})) {
  test(`a double ${slip} on each of a host's buttons does one thing`, async ({ page, baseURL }) => {
    const api = apiAt(baseURL);
    const posts = countPosts(page);
    await page.goto("/tables?game=okey");
    await expect(page.getByLabel("Starting points")).toBeVisible();
    await page.getByLabel("Your name").fill("host");
    await twice(page, button(page, "Make the table"));
    const id = (await page.getByLabel("Invite link").inputValue()).split("/").at(-1);
    await page.getByLabel("Message", { exact: true }).fill("hello");
    await twice(page, button(page, "Send"));
    await twice(page, button(page, "Seat a bot").first());
    await expect(button(page, "Seat a bot")).toHaveCount(2);
    for (const way of ["Leave table", "Close table"]) {
      await twice(page, button(page, way));
      await button(page, "Stay").click();
    }
    await api.call(`/${id}/seats`, undefined, { name: "guest" });
    await expect(button(page, "Seat a bot")).toHaveCount(1);
    await twice(page, button(page, "Fill with bots"));
    await twice(page, button(page, "Table and chat"));
    await twice(page, button(page, "Hand to a bot"));
    await expect(page.getByRole("list", { name: "Seats" })).toContainText("bot standing in");
    await button(page, "Close table").click();
    await twice(page, button(page, "Close table"));
    await expect(page.getByText("You have no seat")).toBeVisible();
    expect(posts).toEqual(["tables", "chat", "bots", "bots", "stand-in", "close"]);
  });

  test(`a double ${slip} on each of a guest's buttons does one thing`, async ({
    page,
    baseURL,
  }) => {
    const api = apiAt(baseURL);
    const posts = countPosts(page);
    const [host] = await api.table(ONE_GAME, 1);
    await page.goto(linkTo(baseURL, host));
    await page.getByLabel("Your name").fill("guest");
    await twice(page, button(page, "Sit down"));
    await expect(status(page)).toContainText("host is setting a code");
    await button(page, "Table and chat").click();
    await button(page, "Leave table").click();
    await twice(page, button(page, "Leave table"));
    await expect(page.getByText("You have no seat")).toBeVisible();
    await page.goto(linkTo(baseURL, host));
    await twice(page, button(page, "Take my seat back"));
    await expect(button(page, "Take my seat back")).toHaveCount(0);
    await api.move(host, 0, set("RGYB"));
    await expect(status(page)).toContainText("Make guess 1");
    await page.keyboard.type("rgyb");
    await twice(page, button(page, "Guess"));
    await twice(page, button(page, "Rematch"));
    await expect(page.getByText("Waiting for 1 more player")).toBeVisible();
    expect(posts).toEqual(["seats", "leave", "stand-in", "moves", "rematch"]);
  });
}

test("on a slow line a move shows as being sent, and further keys do nothing", async ({
  page,
  baseURL,
}) => {
  const api = apiAt(baseURL);
  const posts = countPosts(page);
  const [host] = await api.table(ONE_GAME, 1);
  await joinInBrowser(page, linkTo(baseURL, host));
  await expect(strip(page)).toBeVisible();
  await api.move(host, 0, set("RGYB"));
  await expect(status(page)).toContainText("Make guess 1");
  const release = await holdNextMove(page);
  await page.keyboard.type("rgyb\n");
  await expect(strip(page)).toContainText(/Your turn.*Sending your move/);
  await page.keyboard.press("Backspace");
  await page.keyboard.type("\n");
  await expect(page.getByText(/not made|on its way/)).toHaveCount(0);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await release();
  await expect(strip(page)).toContainText("won");
  await page.keyboard.type("\n");
  await page.clock.resume();
  await expect(button(page, "Rematch")).toBeVisible();
  expect(posts).toEqual(["seats", "moves"]);
});

test("a terminal's double Enter makes one move, and opens one rematch", async ({
  page,
  baseURL,
  rig,
}) => {
  const api = apiAt(baseURL);
  const [host] = await api.table(ONE_GAME, 1);
  const terminal = rig.terminal(`join ${linkTo(baseURL, host)} --name guest`);
  await terminal.see("host is setting a code");
  await page.goto(linkTo(baseURL, host));
  await api.move(host, 0, set("RGYB"));
  await terminal.see("Make guess 1");
  terminal.type("rbgc");
  terminal.doubleEnter();
  await terminal.see("Make guess 2");
  expect(terminal.screen()).not.toContain("not made");
  terminal.type("rgyb\r\r");
  await terminal.see("Enter Rematch");
  expect(await api.look(host)).toMatchObject({ moves: 3, rematch: null });
  terminal.doubleEnter();
  await terminal.see("Waiting for 1 more player");
  await button(page, "Watch the rematch").click();
  await expect(page).toHaveURL(linkTo(baseURL, { id: (await api.look(host)).rematch }));
});

test("an empty number in the host's form says its range", async ({ page }) => {
  const firstFields = { mastermind: "Pegs", minesweeper: "Width", okey: "Starting points" };
  for (const [game, name] of Object.entries(firstFields)) {
    await page.goto(`/tables?game=${game}`);
    await expect(page.getByRole("spinbutton", { name })).toBeVisible();
    await page.getByLabel("Your name").fill("host");
    const fields = await page.getByRole("spinbutton").all();
    expect(fields).not.toEqual([]);
    for (const field of fields) {
      const value = await field.inputValue();
      await field.fill("");
      await button(page, "Make the table").click();
      await expect(page.locator("form").getByRole("alert")).toHaveText(
        /^[A-Z][a-z ]+ must be a whole number from \d+ to \d+\.$/,
      );
      await expect(field).toBeFocused();
      await field.fill(value);
    }
  }
});
