import { set } from "../../../../packages/tables/test/support/api.ts";
import { button, expect, expectAccessible, PHONE, status, test } from "../fixtures.ts";
import { apiAt, holdNextMove, joinInBrowser, linkTo, strip } from "../tables/rig.ts";

test.use(PHONE);

test("a row on its way to a table shows as being sent, and stays as it is", async ({
  page,
  baseURL,
}) => {
  const api = apiAt(baseURL);
  const [host] = await api.table({ rules: { games: 1 } }, 1);
  await joinInBrowser(page, linkTo(baseURL, host));
  await expect(strip(page)).toBeVisible();
  await api.move(host, 0, set("MCWP"));
  await expect(status(page)).toContainText("Make guess 1");
  const release = await holdNextMove(page);
  await page.keyboard.type("rgyb\n");
  await expect(button(page, "Sending…")).toBeDisabled();
  await expect(strip(page)).toContainText("Sending your move…");
  await expect(status(page)).not.toContainText("Sending");
  await page.keyboard.press("Backspace");
  await expect(button(page, "Hole 4: blue")).toBeDisabled();
  await expect(button(page, "red")).toBeDisabled();
  await expectAccessible(page);
  await release();
  await expect(status(page)).toContainText("Make guess 2");
  await expect(button(page, "Hole 1: empty")).toBeEnabled();
});
