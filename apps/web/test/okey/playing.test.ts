import { button, expect, expectAccessible, PHONE, status, test } from "../fixtures.ts";
import { bringGames } from "../history/record.ts";
import {
  drag,
  offer,
  open,
  ownPile,
  playTurn,
  rackOn,
  rackSaved,
  result,
  slot,
  tile,
} from "./turns.ts";

test("the guided hand is won by drag and drop", async ({ page }) => {
  await open(page, "new=guide");
  await button(page, "Sort").click();
  await button(page, "Show twin").click();
  await expect(tile(page, "Y5")).toHaveAccessibleName(/the okey, as yellow 11, in a run/);
  await expectAccessible(page);

  await drag(page, tile(page, "Y1"), button(page, /Indicator yellow 4/));
  await expect(status(page)).toContainText("That is not a win");
  await expect(button(page, /does not fit/)).toHaveCount(4);
  await drag(page, tile(page, "Y5"), ownPile(page));
  await expect(status(page)).toContainText("is the okey, which is wild");
  await button(page, "Keep it").click();

  await drag(page, tile(page, "Y1"), ownPile(page));
  await expect(status(page)).toContainText("Bot 3 discarded red 3.");
  await drag(page, button(page, /^Stock/), slot(page, 25));
  await expect(slot(page, 25)).toHaveAccessibleName("blue 9, new, lower 11");
  await drag(page, tile(page, "B9"), ownPile(page));
  await drag(page, offer(page), slot(page, 12));
  await expect(tile(page, "R1")).toHaveAccessibleName(/in a run/);
  await drag(page, tile(page, "K5"), ownPile(page));
  await offer(page).click();
  await drag(page, tile(page, "K10"), button(page, /Indicator yellow 4/));

  await expect(result(page).getByRole("img", { name: "red 12, red 13, red 1" })).toBeVisible();
  await expect(result(page).getByRole("row", { name: /Score/ })).toHaveText("Score20171717");
  await expectAccessible(page);
  await button(page, "Next hand").click();
  await expect(status(page)).toContainText("Your turn");
});

test("the keyboard alone arranges, asks for a hint and plays", async ({ page }) => {
  await open(page, "new=guide");
  for (const key of ["s", "i", "ArrowUp", "Home", "Space", "ArrowDown", "End", "Space"]) {
    await page.keyboard.press(key);
  }
  await expect(slot(page, 29)).toBeFocused();
  await expect(slot(page, 29)).toHaveAccessibleName("yellow 4, lower 15");
  await page.keyboard.press("h");
  await expect(status(page)).toContainText(/from a win\. What would help/);
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("draw from the stock, or take");
  await page.keyboard.press("l");
  await expect(page.getByRole("dialog", { name: "Discards" }).getByRole("img")).not.toHaveCount(0);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.keyboard.press("d");
  await expect(status(page)).toContainText("You drew");
});

test("a typed tile is thrown, and the log says why the score fell", async ({ page }) => {
  await open(page, "new=guide");
  await page.keyboard.type("ib3");
  await expect(button(page, "Bots: instant")).toBeVisible();
  await expect(button(page, "Discard blue 3")).toBeVisible();
  await page.keyboard.press("Enter");
  const log = page.getByRole("region", { name: "Log of moves" });
  await expect(log).toContainText(/You discarded blue 3.*the others lose 1\.Bot 1 20→19/);
  await page.keyboard.press("m");
  await expect(page.getByRole("dialog", { name: "Log of moves" })).toContainText("20→19");
  await expectAccessible(page);
});

test("a whole match is one click from home, and is played again", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Play Okey", exact: true }).click();
  await button(page, "New game").click();
  await page.getByLabel("2 players").check();
  await page.getByLabel("Starting points").fill("1");
  await expectAccessible(page);
  await button(page, "Start").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await open(page, "new&seed=a");
  for (;;) {
    while (await playTurn(page));
    if (!(await button(page, "Next hand").isVisible())) break;
    await button(page, "Next hand").click();
  }
  await expect(status(page)).toContainText(/(won|shared) the match/);
  await button(page, "Play again").click();
  await expect(status(page)).toContainText("Your turn");
});

test("the rack's order survives a reload, even before the first move", async ({ page }) => {
  await open(page, "new");
  await button(page, "Pairs").click();
  await slot(page, 0).click();
  await slot(page, 29).click();
  const rack = await rackOn(page);
  expect(rack[29]).not.toBe(".");
  await rackSaved(page);
  await page.reload();
  await expect.poll(() => rackOn(page)).toEqual(rack);
  await expect(button(page, "Bots: instant")).toBeVisible();
});

test("the next person's rack never enters the page before they ask for it", async ({ page }) => {
  await open(page, "new=two&seed=a");
  await expect(page.locator("[data-tile]")).toHaveCount(0);
  await button(page, "Show my rack").click();
  await expect(page.locator("[data-tile]")).toHaveCount(15);
  const leaks = await page.evaluateHandle(() => {
    const found: string[] = [];
    new MutationObserver(() => {
      const handedOver = document.body.textContent?.includes("Player 1 discarded");
      if (handedOver && document.querySelector("[data-tile]")) found.push("rack");
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    return found;
  });
  await playTurn(page);
  await expect(status(page)).toContainText("Pass the screen to Player 2");
  await expectAccessible(page);
  expect(await leaks.jsonValue()).toEqual([]);
  await button(page, "Show my rack").click();
  await expect(page.locator("[data-tile]")).toHaveCount(14);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags a tile, and a short screen still shows every button", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await open(page, "new=guide");
    await expect(button(page, "Scores")).toBeInViewport({ ratio: 1 });
    expect((await slot(page, 0).boundingBox())!.width).toBeGreaterThanOrEqual(43);
    const [first] = await rackOn(page);
    const touch = await page.context().newCDPSession(page);
    for (const [type, at] of [
      ["touchStart", 0],
      ["touchMove", 5],
      ["touchMove", 21],
    ] as const) {
      const { x, y } = (await slot(page, at).boundingBox())!;
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + 9, y: y + 9 }] });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(slot(page, 21)).toHaveAttribute("data-tile", first!);
  });

  test("a replay's controls leave the whole score sheet in sight", async ({ page }) => {
    await bringGames(page);
    await page.goto("/okey/replay?id=tiles");
    await button(page, "To the end").tap();
    for (const height of [740, 640]) {
      await page.setViewportSize({ width: 360, height });
      const sheet = (await page.getByRole("table", { name: "Score sheet" }).boundingBox())!;
      const controls = (await page.getByRole("status", { name: "Move" }).boundingBox())!;
      expect(sheet.y + sheet.height).toBeLessThan(controls.y - 10);
    }
  });

  test("tap then tap plays, upright and on its side, with nothing out of sight", async ({
    page,
  }) => {
    await open(page, "new=guide");
    await button(page, "Sort").tap();
    await button(page, "Show twin").tap();
    const tiles = async () => (await rackOn(page)).filter((code) => code !== ".");
    for (const [width, height, spare] of [
      [360, 740, "Y1"],
      [740, 360, "B9"],
    ] as const) {
      const order = await tiles();
      await page.setViewportSize({ width, height });
      await expect.poll(() => rackOn(page)).toHaveLength(width < height ? 24 : 30);
      expect(await tiles()).toEqual(order);
      expect((await slot(page, 0).boundingBox())!.width).toBeGreaterThanOrEqual(
        width < height ? 43 : 47,
      );
      await expect(button(page, "Scores")).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
      await tile(page, spare).tap();
      await button(page, "Discard here").tap();
      await expect(offer(page)).toBeVisible();
      await button(page, /^Stock/).tap();
      await expect(status(page)).toContainText("You drew");
    }
  });
});
