import { unwrap } from "@pegbox/core";
import { minesweeperRace } from "@pegbox/core/minesweeper/race";
import { expect, it } from "vitest";
import { newMatch, sitDown } from "../../localSitting.ts";
import { createMemoryStore } from "../../store.ts";
import { createInlineThinker } from "../../thinker.ts";
import { actionsOf, createMinesweeperScreen } from "../index.ts";
import { minesweeperJobs } from "../jobs/index.ts";
import { describeRace, makeRaceSetup, ownBoard, raceKit, racersOf } from "./index.ts";

const thinker = createInlineThinker(minesweeperJobs);
const rules = unwrap(minesweeperRace.read.rules("beginner"));

async function race(first: { name: string; bot?: "solver" }, pace: number) {
  const setup = unwrap(await makeRaceSetup(rules, "a", thinker));
  const seats = [first, { name: "Computer", bot: "solver" as const }];
  const room = { store: createMemoryStore(), thinker, pace: () => pace };
  return sitDown(raceKit, room, newMatch(minesweeperRace, { rules, setup, seats }));
}

it("the bot clears the board, and a spectator can only look", async () => {
  const sitting = await race({ name: "Rival", bot: "solver" }, 0);
  const screen = createMinesweeperScreen(ownBoard(sitting), thinker);
  expect(describeRace(sitting.snapshot())).toBe("You are watching the race.");
  expect(actionsOf(screen, screen.snapshot())).toEqual([]);
  await sitting.settled();
  expect(describeRace(sitting.snapshot())).toBe("Rival won the race.");
  expect(screen.snapshot().rows.join("")).toBe(".".repeat(81));
});

it("a seat plays its own board with no help, and is told when it is out", async () => {
  const sitting = await race({ name: "Host" }, 1000);
  const board = ownBoard(sitting);
  expect(board.snapshot()).toBe(board.snapshot());
  const screen = createMinesweeperScreen(board, thinker);
  expect(actionsOf(screen, screen.snapshot()).map(({ key }) => key)).toEqual(["m", "u"]);
  screen.act("open");
  await expect.poll(() => racersOf(sitting.snapshot())[0]?.percent).toBeGreaterThan(0);
  expect(describeRace(sitting.snapshot())).toBeNull();
  screen.resign();
  await expect.poll(() => describeRace(sitting.snapshot())).toMatch("You gave up, and are out");
  expect(screen.snapshot().rows.join("")).not.toContain("*");
  await sitting.close();
});

it("refuses a race for which there is no board", async () => {
  const dense = unwrap(minesweeperRace.read.rules({ size: 2, mines: 1 }));
  expect((await makeRaceSetup(dense, "a", thinker)).ok).toBe(false);
}, 60_000);
