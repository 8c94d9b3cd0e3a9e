import { expect, expectAccessible, expectReadableColours, PHONE, test } from "./fixtures.ts";
import { bringGames } from "./history/record.ts";
import { PAGES } from "./pages.ts";

test.use(PHONE);

test("axe finds nothing on any page, in either theme or in high contrast", async ({ page }) => {
  test.setTimeout(600_000);
  await bringGames(page);
  for (const { path, ready } of PAGES) {
    await test.step(path, async () => {
      await page.goto(path);
      await expect(page.getByText(ready).first()).toBeVisible();
      if (path.includes("replay")) await page.keyboard.press("ArrowRight");
      await expectAccessible(page);
      await page.evaluate(() => document.documentElement.setAttribute("data-contrast", "high"));
      await expectReadableColours(page);
    });
  }
  await page.getByRole("button", { name: "Menu" }).click();
  await expectAccessible(page);
});
