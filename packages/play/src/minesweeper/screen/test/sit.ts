import { unwrap } from "@pegbox/core";
import { vi } from "vitest";
import { sitDown } from "../../../localSitting.ts";
import { createMemoryStore } from "../../../store.ts";
import { createInlineThinker } from "../../../thinker.ts";
import * as play from "../../index.ts";
import { minesweeperJobs } from "../../jobs/index.ts";

export const thinker = createInlineThinker(minesweeperJobs);
// From the top left this opens as 001..., 001..., 001... with the cursor at row 1, column 3.
const LAYOUT = { rows: ["......", "...*..", ".....*"], start: null };

/** A screen on a match, under fake timers. */
export function sit(
  save = unwrap(play.matchOn(LAYOUT)),
  { store = createMemoryStore(), lag = 0, scene = {} } = {},
) {
  const local = sitDown(play.minesweeperKit, { store, thinker }, save);
  const sitting: typeof local = {
    ...local,
    snapshot: () => ({ ...local.snapshot(), ...scene }),
    async send(move) {
      if (lag > 0) await new Promise((resolve) => setTimeout(resolve, lag));
      return local.send(move);
    },
  };
  const screen = play.createMinesweeperScreen(sitting, thinker, store);
  async function type(keys: string, wait = 0) {
    for (const key of keys) play.pressKey(screen, key);
    await vi.advanceTimersByTimeAsync(wait);
    return screen.snapshot();
  }
  return { sitting, screen, store, type };
}
