import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  avf,
  rawvf,
  rmv,
  WON,
} from "../../../../packages/core/src/minesweeper/replay/test/writers.ts";
import { button, expect, expectAccessible, PHONE, status, test } from "../fixtures.ts";
import { cell, importFile, openBoard, openDialog, stored } from "./board.ts";

async function openPage(page: Page) {
  await page.goto("/minesweeper");
  await expect(status(page)).toContainText("Reveal any cell");
}

async function drop(page: Page, bytes: Uint8Array) {
  const dataTransfer = await page.evaluateHandle(
    (content) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(content)], "game"));
      return data;
    },
    [...bytes],
  );
  await page.dispatchEvent("main", "dragover", { dataTransfer });
  await expect(page.getByText("Drop a board")).toBeVisible();
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

function paste(page: Page, text: string) {
  return page.evaluate((pasted) => {
    const event = new ClipboardEvent("paste", { clipboardData: new DataTransfer(), bubbles: true });
    event.clipboardData!.setData("text/plain", pasted);
    document.body.dispatchEvent(event);
  }, text);
}

test("a dropped replay is reviewed, outlasts a reload, and is no record", async ({ page }) => {
  await openPage(page);
  await drop(page, avf({ ...WON, player: "<b>Ada</b>" }));
  await expect(page.getByText("<b>Ada</b>")).toBeVisible();
  await page.reload();
  await expect(page.getByText("<b>Ada</b>")).toBeVisible();
  expect(await stored(page, "finished")).toEqual([]);

  await drop(page, rmv(WON, 2));
  await expect(page.getByText("Çağrı")).toBeVisible();
  await paste(page, "5x4:4,3,u80808");
  await expect(page).toHaveURL(/\/minesweeper$/);
  await expect(page.getByRole("gridcell")).toHaveCount(20);
});

test("a pasted board is played, and a bad file leaves it as it was", async ({ page }) => {
  await openPage(page);
  await paste(page, "https://example.org/?b=54&m=g208");
  await expect(page.getByRole("gridcell")).toHaveCount(20);
  await cell(page, 0, 1).click();
  for (let time = 0; time < 2; time++) {
    await drop(page, avf(WON).subarray(0, 100));
    await expect(page.getByRole("alert").getByText("The AVF file is cut off.")).toBeVisible();
    await button(page, "OK").click();
  }
  await expect(cell(page, 0, 1)).toHaveAccessibleName(/^1/);
});

test("the middle button chords, and does not paste the selection", async ({ page }) => {
  await openBoard(page);
  await cell(page, 0, 0).click();
  await cell(page, 1, 3).click({ button: "right" });
  await page.evaluate(() =>
    window.addEventListener("mouseup", () => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "5x4:u80808");
      const event = new ClipboardEvent("paste", { clipboardData, cancelable: true });
      document.title = window.dispatchEvent(event) ? "left alone" : "taken";
    }),
  );
  await cell(page, 1, 2).click({ button: "middle" });
  await expect(page).toHaveTitle("left alone");
  await expect(cell(page, 0, 3)).toHaveAccessibleName(/^1/);
});

test("a pasted position goes to the analysis", async ({ page }) => {
  await openPage(page);
  await paste(page, "4x2x2\n11..\n....");
  await expect(page).toHaveURL(/\/minesweeper\/analyse#/);
  await expect(page.getByRole("gridcell")).toHaveCount(8);
});

test("a game of one's own is exported as RAWVF, which opens again", async ({ page }) => {
  await openBoard(page);
  await cell(page, 0, 0).click();
  await cell(page, 1, 3).click();
  await button(page, "Review").click();
  const downloading = page.waitForEvent("download");
  await button(page, "Export RAWVF").click();
  const text = readFileSync(await (await downloading).path(), "utf8");
  expect(text).toContain("Status: lost\nBoard:\n000000\n000*00\n00000*\n");
  await paste(page, text);
  await expect(page).toHaveURL(/replay\?file=/);
  await expect(page.getByRole("gridcell")).toHaveCount(18);
});

test("a replay that is no longer kept says so", async ({ page }) => {
  await page.goto("/minesweeper/replay?file=gone");
  await expect(page.getByText("no longer kept")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a replay is picked", async ({ page }) => {
    await openDialog(page);
    await importFile(page, [...rmv(WON, 1)]);
    await expect(page.getByText("Çağrı")).toBeVisible();
  });

  test("text goes into a box, which keeps what was refused", async ({ page }) => {
    await openDialog(page);
    await button(page, "Paste text").tap();
    const box = page.getByRole("textbox");
    await box.fill("05 04 00 03 00 00");
    await button(page, "Open").tap();
    await expect(page.getByRole("dialog")).toContainText("cut off");
    await expect(box).toHaveValue("05 04 00 03 00 00");
    await expectAccessible(page);
    await box.fill(rawvf(WON, ["SuperClick: on"]));
    await button(page, "Open").tap();
    await expect(page.getByRole("gridcell")).toHaveCount(18);
    await expect(page.getByText("not played by the classic rules")).toBeVisible();
  });
});
