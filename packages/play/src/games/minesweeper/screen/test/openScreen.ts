import { unwrap } from "@pegbox/core";
import { vi } from "vitest";
import { createInlineRunner } from "../../../../frame/jobRunner.ts";
import { runMatch } from "../../../../frame/localMatch.ts";
import { createMemoryStore } from "../../../../frame/store.ts";
import * as play from "../../index.ts";
import { minesweeperJobs } from "../../jobs/index.ts";

export const runner = createInlineRunner(minesweeperJobs);
// From the top left this opens as 001..., 001..., 001... with the cursor at row 1, column 3.
const LAYOUT = { rows: ["......", "...*..", ".....*"], start: null };

/** A screen on a match, under fake timers. */
export function openScreen(
  save = unwrap(play.matchOn(LAYOUT)),
  { store = createMemoryStore(), lag = 0, snapshot = {} } = {},
) {
  const local = runMatch(play.minesweeperRuntime, { store, runner }, save);
  const handle: typeof local = {
    ...local,
    snapshot: () => ({ ...local.snapshot(), ...snapshot }),
    async send(move) {
      if (lag > 0) await new Promise((resolve) => setTimeout(resolve, lag));
      return local.send(move);
    },
  };
  const screen = play.createMinesweeperScreen(handle, runner, store);
  async function type(keys: string, wait = 0) {
    for (const key of keys) play.pressKey(screen, key);
    await vi.advanceTimersByTimeAsync(wait);
    return screen.snapshot();
  }
  return { handle, screen, store, type };
}
