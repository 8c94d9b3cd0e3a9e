import { allCodes, fits, formatFeedback, PRESETS, type Row, score } from "@pegbox/core/mastermind";
import type { Page } from "@playwright/test";
import { button, expect, status } from "../fixtures.ts";

export async function openGame(page: Page, query = "new&seed=web") {
  await page.goto(`/mastermind?${query}`);
  await expect(status(page)).toContainText(/Make guess 1|[Ee]nter a code|is thinking/);
}

/** Breaks the code from what the page says, as a careful player would. Returns the rows played. */
export async function breakCode(page: Page, enter: (guess: string) => Promise<void>) {
  const rows: Row[] = [];
  while (rows.at(-1)?.feedback.black !== 4) {
    const guess = allCodes(PRESETS.original).find((code) => fits(code, rows))!;
    await enter(guess);
    await expect(status(page)).toContainText(`Row ${rows.length + 1}:`);
    const [, black, white] = /(\d) black, (\d) white/.exec((await status(page).textContent())!)!;
    rows.push({ guess, feedback: { black: Number(black), white: Number(white) } });
  }
  return rows;
}

/** Waits for the computer's guess, and gives the true answer for `code`. */
export async function answer(page: Page, code: string) {
  await expect(status(page)).toContainText(/key pegs for/);
  const guess = /key pegs for (\w+)\./.exec((await status(page).textContent())!)![1]!;
  await page.keyboard.type(`${formatFeedback(score(code, guess))}\n`);
  await expect(status(page)).not.toContainText(`key pegs for ${guess}`);
  if (guess === code) await button(page, "Yes, end the game").click();
  return guess;
}
