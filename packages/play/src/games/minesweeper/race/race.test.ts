import { unwrap } from "@pegbox/core";
import { minesweeperRace } from "@pegbox/core/minesweeper/race";
import { expect, it } from "vitest";
import { createInlineRunner } from "../../../frame/jobRunner.ts";
import { newMatch, runMatch } from "../../../frame/localMatch.ts";
import { createMemoryStore } from "../../../frame/store.ts";
import { actionsOf, createMinesweeperScreen } from "../index.ts";
import { minesweeperJobs } from "../jobs/index.ts";
import { describeRace, makeRaceSetup, ownBoard, raceRuntime, racersOf } from "./index.ts";

const runner = createInlineRunner(minesweeperJobs);
const rules = unwrap(minesweeperRace.read.rules("beginner"));

async function race(first: { name: string; bot?: "solver" }, pace: number) {
  const setup = unwrap(await makeRaceSetup(rules, "a", runner));
  const seats = [first, { name: "Computer", bot: "solver" as const }];
  const services = { store: createMemoryStore(), runner, pace: () => pace };
  return runMatch(raceRuntime, services, newMatch(minesweeperRace, { rules, setup, seats }));
}

it("the bot clears the board, and a spectator can only look", async () => {
  const handle = await race({ name: "Rival", bot: "solver" }, 0);
  const screen = createMinesweeperScreen(ownBoard(handle), runner);
  expect(describeRace(handle.snapshot())).toBe("You are watching the race.");
  expect(actionsOf(screen, screen.snapshot())).toEqual([]);
  await handle.settled();
  expect(describeRace(handle.snapshot())).toBe("Rival won the race.");
  expect(screen.snapshot().rows.join("")).toBe(".".repeat(81));
});

it("a seat plays its own board with no help, and is told when it is out", async () => {
  const handle = await race({ name: "Host" }, 1000);
  const board = ownBoard(handle);
  expect(board.snapshot()).toBe(board.snapshot());
  const screen = createMinesweeperScreen(board, runner);
  expect(actionsOf(screen, screen.snapshot()).map(({ key }) => key)).toEqual(["m", "u"]);
  screen.act("open");
  await expect.poll(() => racersOf(handle.snapshot())[0]?.percent).toBeGreaterThan(0);
  expect(describeRace(handle.snapshot())).toBeNull();
  screen.resign();
  await expect.poll(() => describeRace(handle.snapshot())).toMatch("You gave up, and are out");
  expect(screen.snapshot().rows.join("")).not.toContain("*");
  await handle.close();
});

it("refuses a race for which there is no board", async () => {
  const dense = unwrap(minesweeperRace.read.rules({ size: 2, mines: 1 }));
  expect((await makeRaceSetup(dense, "a", runner)).ok).toBe(false);
}, 60_000);
