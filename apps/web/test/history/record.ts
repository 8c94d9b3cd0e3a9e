import { createRandom, formatRecord, unwrap } from "@pegbox/core";
import { mastermind, PRESETS, randomCode, scoreRow } from "@pegbox/core/mastermind";
import { makeRules, minesweeper } from "@pegbox/core/minesweeper";
import { okey } from "@pegbox/core/okey";
import { okey101 } from "@pegbox/core/okey101";
import { createMemoryStore, newMatch } from "@pegbox/play";
import { exportAll } from "@pegbox/play/features/transfer";
import { GAMES } from "@pegbox/play/games";
import { DEFAULT_CHOICE, newOkeyMatch } from "@pegbox/play/games/okey";
import { okeyJobs } from "@pegbox/play/games/okey/jobs";
import { newOkey101Match, DEFAULT_CHOICE as USUAL_101 } from "@pegbox/play/games/okey101";
import { okey101Jobs } from "@pegbox/play/games/okey101/jobs";
import type { Page } from "@playwright/test";
import { button } from "../fixtures.ts";

const START = Date.UTC(2026, 0, 1, 12);
const HOUR = 3_600_000;

/** Plays a match out, or its first `most` moves, asking `choose` for each. */
function playOut(game, { record, state }, id: string, at: number, choose, most = Infinity) {
  const moves = [];
  for (let status = game.status(state); !status.over; status = game.status(state)) {
    if (moves.length === most) break;
    const [seat] = status.toMove;
    const move = choose(game.view(state, seat), seat, moves.length);
    state = unwrap(game.play(state, seat, move));
    moves.push({ seat, at: at + 1000 * moves.length, move });
  }
  return { ...record, id, moves, meta: { startedAt: at, help: [] } };
}

/** The breaker plays any code that is still possible, or else wildly for a quicker game. */
function codeGame(number: number, careful: boolean) {
  const rules = PRESETS.original;
  const random = createRandom(`code ${number}`);
  const code = randomCode(rules, random);
  const seats = [{ name: "Computer", bot: { setter: "fair", breaker: "best" } }, { name: "You" }];
  const match = newMatch(mastermind, { rules, setup: { seed: `${number}` }, seats });
  return playOut(mastermind, match, `code-${number}`, START + number * HOUR, (view, seat) => {
    const { rows } = view.round;
    if (seat === 0) return { type: "set", code };
    const fits = (guess) =>
      rows.every((row) => JSON.stringify(scoreRow(guess, row.guess)) === JSON.stringify(row));
    let guess = !careful && rows.length === 4 ? code : randomCode(rules, random);
    while (careful && !fits(guess)) guess = randomCode(rules, random);
    return { type: "guess", code: guess };
  });
}

/** Two mines in a corner: the first click clears all but one cell, and the second decides. */
function boardGame(number: number) {
  const rules = unwrap(makeRules({ width: 5, height: 5, mines: 2, firstClick: "any" }));
  const layout = { rows: [".*...", "*....", ".....", ".....", "....."], start: null };
  const plan = { rules, setup: { seed: `${number}`, layout }, seats: [{ name: "You" }] };
  const cells = [[4, 4], number % 3 === 0 ? [0, 1] : [0, 0]];
  const choose = (_view, _seat, made) => ({
    type: "reveal",
    cell: cells[made],
    clock: 4000 * made,
  });
  return playOut(
    minesweeper,
    newMatch(minesweeper, plan),
    `board-${number}`,
    START + number * HOUR,
    choose,
  );
}

function tileGame() {
  const match = unwrap(newOkeyMatch({ ...DEFAULT_CHOICE, startingScore: 2 }, "tiles"));
  const choose = (view, _seat, made) => okeyJobs.botMove({ view, bot: "medium", seed: `${made}` });
  return playOut(okey, match, "tiles", START - HOUR, choose);
}

/** One hand of Okey 101, or its first moves, played by the medium bot in every seat. */
export function meldGame(seed = "melds", most?: number) {
  const match = unwrap(newOkey101Match({ ...USUAL_101, hands: 1 }, seed));
  const choose = (view) => okey101Jobs.botMove({ view, bot: "medium", seed });
  return playOut(okey101, match, seed, START - 2 * HOUR, choose, most);
}

export async function fileOf(records, collection: "open" | "finished") {
  const store = createMemoryStore();
  for (const record of records) {
    await store.write(`${record.game}/${collection}`, record.id, formatRecord(record));
  }
  return unwrap(await exportAll(store, GAMES)).text;
}

/** An export of finished games: "code-0"…, "board-0"…, Okey's "tiles" and Okey 101's "melds". */
export function fileOfGames(codes: number, boards: number) {
  const records = [
    ...Array.from({ length: codes }, (_, number) => codeGame(number, number >= codes - 40)),
    ...Array.from({ length: boards }, (_, number) => boardGame(number)),
    tileGame(),
    meldGame(),
  ];
  return fileOf(records, "finished");
}

/** Chooses the file on the settings page. */
export async function importFile(page: Page, text: string) {
  if (!page.url().endsWith("/settings")) await page.goto("/settings");
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Import a file").click();
  const file = { name: "games.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await (await choosing).setFiles(file);
}

export async function bringGames(page: Page, codes = 4, boards = 3) {
  await importFile(page, await fileOfGames(codes, boards));
  await page.getByText("Imported").waitFor();
}
