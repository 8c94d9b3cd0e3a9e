import { collection } from "../collection.ts";
import {
  button,
  doubleEnter,
  doubleTap,
  expect,
  expectAccessible,
  PHONE,
  status,
  test,
} from "../fixtures.ts";
import { openGame } from "./board.ts";

async function startMatch(page, ...choices: string[]) {
  await openGame(page);
  await page.keyboard.type("n");
  for (const choice of choices) await page.getByLabel(choice).check();
  await doubleTap(page, button(page, "Start"));
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

for (const way of ["tap", "Enter"]) {
  const twiceOn = (page) => async (keys: string, label: string, outcome: string) => {
    await page.keyboard.type(keys);
    await expect(button(page, label)).toBeVisible();
    await (way === "tap" ? doubleTap(page, button(page, label)) : doubleEnter(page));
    await expect(status(page)).toContainText(outcome);
    await expect(status(page)).not.toContainText(/Fill all|key pegs first/);
  };

  test(`a double ${way} on each main button of a match acts once`, async ({ page }) => {
    const twice = twiceOn(page);
    await startMatch(page, "Two players", "2 games");
    await twice("rgyb", "Hide code", "make guess 1");
    await twice("x", "Done", "make guess 1");
    await twice("u", "Give up", "Player 2 gave up");
    await twice("", "Next game", "Player 2, enter a code");
    await twice("krbgc", "Guess", "key pegs for RBGC");
    await twice("4", "Answer", "Is RBGC your code?");
    await twice("11", "Answer", "make guess 2");
    await twice("rgby\ne12", "Mend row", "make guess 2");
    await twice("rgby\nsrgyb", "Show code", "make guess 3");
    await twice("rgyb", "Guess", "Player 1 broke the code");
    await twice("", "Play again", "Player 1, enter a code");
  });

  test(`a double ${way} while the computer breaks acts once`, async ({ page }) => {
    const twice = twiceOn(page);
    await openGame(page, "new=set");
    await doubleTap(page, button(page, "Keep it in my head"));
    await expect(status(page)).toContainText("key pegs for");
    await twice("dmcwp", "Play this", "key pegs for MCWP");
    await twice("4\n", "Yes, end the game", "The computer broke the code in 1 guess");
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("pegs, counters and the eraser take both of two quick taps", async ({ page }) => {
    await startMatch(page, "Two players", "Classic");
    await page.keyboard.type("k");
    await doubleTap(page, button(page, "red"));
    await doubleTap(page, button(page, "blue"));
    await doubleTap(page, button(page, "Take a peg out"));
    await doubleTap(page, button(page, "green"));
    await button(page, "Guess").tap();
    await expect(status(page)).toContainText("key pegs for RRGG");
    await doubleTap(page, button(page, "One white peg more"));
    await expect(page.getByLabel("white pegs")).toHaveText("2");
  });

  test("no key pegs is an answer that has to be given", async ({ page }) => {
    await openGame(page, "new=two");
    await page.keyboard.type("krgby\n");
    await button(page, "Answer").tap();
    await expect(status(page)).toContainText("Give the key pegs first");
    await expectAccessible(page);
    await button(page, "No pegs").tap();
    await button(page, "Answer").tap();
    await expect(status(page)).toContainText("0 black, 0 white");
    await page.keyboard.type("pwcm\nsmcwp");
    await expect(button(page, /^Hole \d: filled/)).toHaveCount(4);
  });

  for (const query of ["new&seed=web", "daily"]) {
    test(`the newest row stays in sight when the phone is turned (${query})`, async ({ page }) => {
      await openGame(page, query);
      await page.keyboard.type(`rgby\n${"l\n".repeat(5)}`);
      await page.setViewportSize({ width: 740, height: 360 });
      await expect(button(page, /^Row 6:/)).toBeInViewport({ ratio: 0.95 });
      await page.keyboard.type("l\n");
      await expect(button(page, /^Row 7:/)).toBeInViewport({ ratio: 0.95 });
      await expect(button(page, "Hole 1: empty")).toBeInViewport({ ratio: 0.95 });
    });
  }
});

test("a reload shows the result of a game, and of the match", async ({ page }) => {
  await startMatch(page, "Two players", "2 games");
  await page.keyboard.type("rgby\nrgby\n");
  await expect
    .poll(async () => (await collection(page, "mastermind/screens")).join())
    .toContain('"moves":2');
  await page.reload();
  await expect(status(page)).toContainText("The code was RGBY. Player 1 1, Player 2 0");
  await page.keyboard.type("\nrgby\npwcm\nrgby\n");
  await expect.poll(() => collection(page, "mastermind/finished")).toHaveLength(1);
  await page.reload();
  await expect(status(page)).toContainText("Player 2 won the match, 2–1");
  await expect(page.getByText("Perfect play takes")).toBeVisible();
});

test("after watching, Play Mastermind plays", async ({ page }) => {
  await startMatch(page, "Watch");
  await expect(status(page)).toContainText("Row 1:");
  await page.goto("/");
  await page.getByRole("link", { name: "Play Mastermind" }).click();
  await expect(status(page)).toContainText("Make guess 1 of 10");
});
