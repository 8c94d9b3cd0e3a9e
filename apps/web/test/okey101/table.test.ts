import { button, expect, expectAccessible, PHONE, test } from "../fixtures.ts";
import { result } from "../okey/turns.ts";
import { apiAt, hostInBrowser, joinInBrowser } from "../tables/rig.ts";
import { playTurn, tiles } from "./turns.ts";

test("two browsers and two bots finish a match at a table", async ({ page, browser, baseURL }) => {
  test.setTimeout(300_000);
  const link = await hostInBrowser(page, "okey101", {
    async choose() {
      await page.getByRole("spinbutton").fill("1");
      await page.getByLabel("Rising").check();
    },
  });
  const guest = await browser.newPage({ ...PHONE, reducedMotion: "reduce" });
  await joinInBrowser(guest, link);
  await expect(page.getByRole("list", { name: "Seats" })).toContainText("guest");
  await button(page, "Fill with bots").click();
  await expect(tiles(guest)).toHaveCount(21);
  await expect(button(guest, "Scores")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Hint")).toHaveCount(0);
  await expectAccessible(guest);

  const watch = () => apiAt(baseURL).look({ id: link.split("/").at(-1) });
  for (let table = await watch(); !table.status.over; table = await watch()) {
    expect(table.view).toMatchObject({ rack: [], rules: { rising: true } });
    const player = [page, guest][table.view.turn];
    if (player) await playTurn(player);
    await expect.poll(async () => (await watch()).moves).toBeGreaterThan(table.moves);
  }
  for (const player of [page, guest]) {
    await expect(result(player).getByRole("table", { name: "You" })).toContainText("Never opened");
  }
  await guest.close();
});
