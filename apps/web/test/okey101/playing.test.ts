import { button, expect, expectAccessible, PHONE, status, test } from "../fixtures.ts";
import { drag, offer, ownPile, rackOn, result, slot, tile } from "../okey/turns.ts";
import {
  advised,
  meld,
  melds,
  open,
  openFullTable,
  openReadyRack,
  playTurn,
  tiles,
  worth,
} from "./turns.ts";

test("the guided hand is one click from home, and following it wins", async ({ page }) => {
  await page.goto("/");
  await page.locator('a[href="/okey101?new=guide"]').click();
  await expect(tiles(page)).toHaveCount(22);
  await page.keyboard.type("bb");
  await expectAccessible(page);
  for (;;) {
    await expect(advised(page).or(result(page))).toBeVisible();
    if (await result(page).isVisible()) break;
    const before = await status(page).innerText();
    await advised(page).click();
    await expect.poll(() => status(page).innerText()).not.toBe(before);
  }
  await expect(result(page)).toContainText("You won hand 1.");
  await expect(result(page).getByRole("table", { name: "You" })).toContainText("Won the hand−101");
  await expectAccessible(page);
  await button(page, "Next hand").click();
  await expect(status(page)).toContainText("Your turn");
});

test("groups, additions and an okey swap are dragged, and taken back", async ({ page }) => {
  await openReadyRack(page);
  await button(page, "Sort").click();
  await expect(worth(page)).toContainText("105 of 101");
  await expect(tile(page, "Y7")).toHaveAccessibleName(/fits the table/);
  const sorted = await rackOn(page);

  await drag(page, tile(page, "Y7"), meld(page, 1));
  await expect(status(page)).toContainText(/open/i);
  await expect(tiles(page)).toHaveCount(22);
  await drag(page, tile(page, "B6"), meld(page, 2));
  await expect(meld(page, 11)).toHaveAccessibleName(
    "Run (You): blue 6, blue 7, blue 8, blue 9. Can be taken back",
  );
  await drag(page, tile(page, "Y2"), ownPile(page));
  await expect(status(page)).toContainText(/101/);
  await expect(tiles(page)).toHaveCount(18);

  await button(page, "Open").click();
  await drag(page, tile(page, "Y7"), meld(page, 1));
  await expect(meld(page, 1)).toHaveAccessibleName(/: yellow 7, yellow 8/);
  await drag(page, tile(page, "R12"), meld(page, 8));
  await expect(tile(page, "K3")).toHaveAccessibleName(/the okey/);
  await drag(page, tile(page, "K3"), meld(page, 0).locator("> span").first());
  await expect(meld(page, 0)).toHaveAccessibleName(/: the okey as red 5, red 6/);
  await expectAccessible(page);

  for (let step = 0; step < 5; step++) await button(page, "Undo").click();
  await expect(melds(page)).toHaveCount(11);
  expect(await rackOn(page)).toEqual(sorted);
});

test("the keyboard alone opens, adds, and is asked before a fine", async ({ page }) => {
  await openReadyRack(page);
  await page.keyboard.type("so");
  await expect(melds(page)).toHaveCount(15);
  await page.keyboard.type("r12a");
  await page.keyboard.type("k3a");
  await expect(status(page)).toContainText(/Place 1 of/);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(meld(page, 0)).toHaveAccessibleName(/the okey as red 5/);
  await page.keyboard.type("y7\n");
  await expect(status(page)).toContainText("discarding it is fined 101");
  await page.keyboard.press("Escape");
  await expect(tile(page, "Y7")).toBeVisible();
  await page.keyboard.type("y7\ny");

  while (await playTurn(page));
  const own = result(page).getByRole("table", { name: "You" });
  await expect(own.getByRole("row", { name: /Fine: yellow 7 fitted/ })).toContainText("+101");
  await page.keyboard.press("c");
  await expect(page.getByRole("dialog").getByRole("table", { name: "You" })).toContainText(
    "Tiles left",
  );
  await expectAccessible(page);
});

test("the worth follows the rack as it is arranged", async ({ page }) => {
  await openReadyRack(page);
  await button(page, "Sort").click();
  const last = (await rackOn(page)).lastIndexOf(".");
  await drag(page, tile(page, "B9"), slot(page, last));
  await expect(worth(page)).toContainText("96 of 101");
  await expect(button(page, "Open")).toBeHidden();
  await button(page, "Pairs").click();
  await expect(worth(page)).toContainText("2 of 5 pairs");
});

test("a chosen match is played with hints, and is in the history", async ({ page }) => {
  await open(page, "new");
  await button(page, "New game").click();
  await page.getByRole("spinbutton").fill("1");
  await page.getByLabel("Partners").check();
  await expectAccessible(page);
  await button(page, "Start").click();
  await expect(page.getByText("partner", { exact: true })).toBeVisible();
  await button(page, "Hint").click();
  await expect(advised(page)).toBeVisible();
  while (await playTurn(page));
  await expect(status(page)).toContainText(/the match/);
  await expect(result(page)).toContainText("With partner");

  await page.goto("/history?game=okey101");
  await page.locator('a[href*="/okey101/replay"]').click();
  await button(page, "To the end").click();
  await expect(result(page)).toContainText("Never opened");
});

test("the next person's rack stays covered until they ask for it", async ({ page }) => {
  await open(page, "new=two&seed=a");
  await expect(tiles(page)).toHaveCount(0);
  await button(page, "Show my rack").click();
  await expect(tiles(page)).toHaveCount(22);
  await playTurn(page);
  await expect(status(page)).toContainText("Pass the screen to Player 2");
  await expect(tiles(page).or(worth(page))).toHaveCount(0);
  await button(page, "Show my rack").click();
  await expect(tiles(page)).toHaveCount(21);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("tap then tap lays, adds, discards and takes", async ({ page }) => {
    await openReadyRack(page);
    await button(page, "Sort").tap();
    await tile(page, "B6").tap();
    const cloth = button(page, "Lay the group here");
    const { width, height } = (await cloth.boundingBox())!;
    await cloth.tap({ position: { x: width - 4, y: height - 20 } });
    await expect(melds(page)).toHaveCount(12);
    await button(page, "Open").tap();
    await tile(page, "B3").tap();
    await expect(button(page, /^Add here/)).toHaveCount(1);
    await button(page, /^Add here/).tap();
    await expect(meld(page, 6)).toHaveAccessibleName(/blue 3/);
    await tile(page, "Y2").tap();
    await button(page, "Discard here").tap();
    await offer(page).tap();
    await expect(tiles(page)).toHaveCount(7);
    await button(page, "Undo").tap();
    await expect(offer(page)).toBeVisible();
    await expect(tiles(page)).toHaveCount(6);
  });

  test("22 tiles and 60 on the table are all in sight, in both languages", async ({ page }) => {
    await openFullTable(page);
    for (const language of ["en", "tr"]) {
      if (language === "tr") {
        await page.goto("/settings");
        await page.getByText("Türkçe").click();
        await page.waitForURL("/tr/settings");
        await page.goto("/tr/okey101");
      }
      for (const [width, height, least] of [
        [360, 740, 38],
        [360, 640, 38],
        [740, 360, 34],
      ] as const) {
        await page.setViewportSize({ width, height });
        await expect.poll(() => rackOn(page)).toHaveLength(width < height ? 27 : 30);
        await expect(tiles(page)).toHaveCount(22);
        expect((await slot(page, 0).boundingBox())!.width).toBeGreaterThanOrEqual(least);
        await expect(meld(page, 14)).toBeInViewport({ ratio: 1 });
        await expect(page.locator('[aria-keyshortcuts="m"]')).toBeInViewport({ ratio: 1 });
      }
      await expectAccessible(page);
    }
  });
});
