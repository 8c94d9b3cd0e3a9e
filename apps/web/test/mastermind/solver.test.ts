import { button, expect, expectAccessible, PHONE, test } from "../fixtures.ts";

test.use(PHONE);

test("the solver page computes, compares and walks strategies", async ({ page }) => {
  await page.goto("/mastermind/solver");
  await page.waitForLoadState("networkidle");
  await button(page, "Compute").tap();
  await expect(page.getByRole("row", { name: "Minimax" })).toContainText("5,801");
  await expect(page.getByRole("row", { name: /^Optimal/ })).toContainText("5,625");
  await page.getByRole("radio", { name: "Minimax" }).tap();
  await button(page, "0 black, 0 white 256 codes").tap();
  await expect(page.getByRole("list", { name: "Guesses so far" })).toContainText("256 codes left");
  await expectAccessible(page);

  await page.getByLabel("Most guesses allowed").fill("4");
  await button(page, "Compute").tap();
  await expect(page.getByRole("row", { name: /^Optimal/ })).toContainText(/no strategy/i);
});

test("a walk goes on when another strategy finishes", async ({ page }) => {
  // The last strategy's job is held back until the walk has begun.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      window.release = () => post.call(this, request);
      if (request.input?.strategy !== "optimal") window.release();
    };
  });
  await page.goto("/mastermind/solver");
  await page.waitForLoadState("networkidle");
  await button(page, "Compute").tap();
  await expect(page.getByRole("radio", { name: "Most parts" })).toBeVisible();
  await page.getByRole("list", { name: "Answers" }).getByRole("button").first().tap();
  await page.evaluate(() => window.release());
  await expect(page.getByRole("row", { name: /^Optimal/ })).toContainText("5,625");
  await expect(
    page.getByRole("list", { name: "Guesses so far" }).getByRole("listitem"),
  ).toHaveCount(2);

  await page.getByLabel("Pegs").fill("");
  await expect(page.getByText("The number of pegs must be from 2 to 10.")).toBeVisible();
});

test("the solver page shows an equilibrium, stops one, and refuses a large one", async ({
  page,
}) => {
  await page.goto("/mastermind/solver");
  await page.waitForLoadState("networkidle");
  for (const name of ["Minimax", "Most parts", "Optimal", "Equilibrium"]) {
    await page.getByRole("checkbox", { name }).tap();
  }
  const card = page.getByRole("region", { name: "Equilibrium" });
  await button(page, "Compute").tap();
  await button(page, "Stop").tap();
  await expect(card).toContainText("Stopped");

  await page.getByLabel("Pegs").fill("3");
  await button(page, "Compute").tap();
  await expect(card).toContainText("proved from both sides");
  await expect(card.getByRole("row", { name: "AAB" })).toContainText("90");
  await card.getByRole("list", { name: "Answers" }).getByRole("button").first().tap();
  await expect(
    card.getByRole("list", { name: "Guesses so far" }).getByRole("listitem"),
  ).toHaveCount(2);
  await expectAccessible(page);

  await page.getByLabel("Pegs").fill("6");
  await button(page, "Compute").tap();
  await expect(card).toContainText("46,656 codes");
});

test("a search shows its bound, and keeps its best plan when it is stopped", async ({ page }) => {
  await page.goto("/mastermind/solver");
  await page.waitForLoadState("networkidle");
  for (const name of ["Minimax", "Most parts", "Optimal", "Best"]) {
    await page.getByRole("checkbox", { name }).tap();
  }
  const row = page.getByRole("row", { name: /^Best/ });
  await button(page, "Compute").tap();
  await expect(page.getByText("is proved to be optimal")).toBeVisible();
  await expect(row).toContainText("5,625");

  await page.getByLabel("Seconds to search").fill("0");
  await expect(page.getByText("from 1 to 86,400 seconds")).toBeVisible();
  await page.getByLabel("Seconds to search").fill("600");
  await page.getByRole("spinbutton", { name: "Colours" }).fill("10");
  await button(page, "Compute").tap();
  await expect(page.getByText(/has reached 5\d,\d+, and proved/)).toBeVisible();
  await button(page, "Stop").tap();
  await expect(page.getByText("stopped early")).toBeVisible();
  await expect(row).toContainText(/5\d,\d{3}/);
  await expect(page.getByRole("list", { name: "Guesses so far" })).toContainText("10,000 codes");
  await expectAccessible(page);
});
