import { button, expect, expectAccessible, PHONE, status, test } from "../fixtures.ts";

test.use(PHONE);

const lit = (page) => page.locator('[data-lit="true"]');

test("the ladder is a tap from home, keeps its work over a reload, and its progress", async ({
  page,
}) => {
  await page.goto("/");
  await page.waitForLoadState("networkidle");
  await page.getByRole("link", { name: "Puzzles", exact: true }).tap();
  await expect(page.getByText("0 of 48 solved")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Start with puzzle 1" }).tap();
  await expect(status(page)).toContainText("Find the one code");
  await page.waitForLoadState("networkidle");

  const colours = page.getByRole("group", { name: "Colours" });
  for (const name of ["blue", "yellow", "red"]) await colours.getByRole("button", { name }).tap();
  await button(page, "Check").tap();
  await expect(status(page)).toContainText("row 1 would have earned 3B0W");
  await button(page, "Hint").tap();
  await expect(page.getByText("Row 2 has a key peg for every peg")).toBeInViewport();
  await expect(lit(page)).toHaveCount(3);
  await button(page, "Cross green out of place 1").tap();
  await expectAccessible(page);

  await page.reload();
  await expect(button(page, "Cross green out of place 1")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("heading", { name: "Step 1 of 2" })).toBeVisible();
  for (const key of ["Backspace", "g", "Enter"]) await page.keyboard.press(key);
  await expect(status(page)).toContainText("Solved.");
  await button(page, "Next puzzle").tap();
  await expect(page.getByRole("heading", { name: "Puzzle 2 of 48" })).toBeVisible();
  await page.goto("/mastermind/puzzles");
  await expect(page.getByRole("link", { name: "Puzzle 1 of 48, solved with help" })).toBeVisible();
});

test("a new puzzle keeps its seed in the address, and a bad address says why", async ({ page }) => {
  await page.goto("/mastermind/puzzle?level=hard&rules=classic");
  await expect(status(page)).toContainText("Hard · 4 pegs, 6 colours");
  expect(page.url()).toMatch(/seed=\w+/);
  await page.goto("/mastermind/puzzle?rung=x");
  await expect(page.getByText("The ladder has puzzles 1 to 48.")).toBeVisible();
});

test("the solver page explains a riddle in digits, and rows in colours", async ({ page }) => {
  await page.goto("/mastermind/solver");
  await page.waitForLoadState("networkidle");
  await button(page, "Try a riddle").tap();
  await expect(page.getByText("The code is 0, 4, 2.")).toBeVisible();
  await expect(lit(page)).toHaveCount(3);
  await expectAccessible(page);

  const explain = async (rows) => {
    await page.getByRole("textbox", { name: "Rows" }).fill(rows);
    await button(page, "Explain").press("Enter");
  };
  await page.getByRole("radio", { name: "Digits 1–9" }).check();
  await explain("291=1B 245=1W 463=2W 578=0 569=1W");
  await expect(page.getByText("The code is 3, 9, 4.")).toBeVisible();
  await page.keyboard.press("Shift");
  await explain("RGBY 1B1W\nRGBC 2B1W");
  await expect(button(page, /so the last peg is cyan/)).toBeVisible();
  await expect(lit(page)).toHaveCount(2);
});
