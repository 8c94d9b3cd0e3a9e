import { button, expect, expectAccessible, status, test } from "../fixtures.ts";
import { cell, expectCell, openDialog, startCustom } from "./board.ts";

test("strict rules: a forced guess, a reload, a needless guess and the statistics", async ({
  page,
}) => {
  await openDialog(page);
  await page.getByText("Is safe", { exact: true }).click();
  await page.getByText("Strict rules", { exact: true }).click();
  await startCustom(page, 5, 5, 6);
  await expect(page.getByRole("gridcell")).toHaveCount(25);

  // This seed lays a mine at 2 2, where the second move has to guess.
  await page.goto("/minesweeper?new&seed=golden-96");
  await cell(page, 0, 0).click();
  await cell(page, 2, 2).click();
  await expect(page.getByRole("main")).toContainText("That guess was forced, so it was safe.");
  await cell(page, 0, 1).click();
  await expectCell(page, 0, 1, "2");
  await page.reload();
  await cell(page, 4, 4).click();
  await expect(status(page)).toContainText("That guess was needless");
  await expect(page.getByRole("main")).toContainText(/There was a safe move.*\(0, 2\).* safe/);
  await expectAccessible(page);

  await button(page, "Play again").click();
  await expect(page.getByRole("main")).toContainText(/strict.*Reveal any|Reveal any.*strict/);

  await page.goto("/stats");
  const skill = page.getByRole("table", { name: "Skill by level" });
  await expect(skill.getByRole("row").last()).toHaveText("Custom, strict––11.00");
});
