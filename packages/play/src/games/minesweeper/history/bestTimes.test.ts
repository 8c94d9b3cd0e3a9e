import { say } from "@pegbox/messages";
import { expect, test } from "vitest";
import { CLEARING, mineGame, storeAll } from "../../../features/test/matches.ts";
import { createMemoryStore } from "../../../frame/store.ts";
import { readBestTimes } from "./bestTimes.ts";

test("only the fastest unaided win on a fresh board is a record", async () => {
  const store = createMemoryStore();
  async function win(id, milliseconds, meta = {}) {
    const match = mineGame(id, CLEARING, meta, milliseconds);
    await storeAll(store, match);
    const handle = { settled: async () => {}, snapshot: () => ({ id, view: match.record }) };
    const { news, times } = await readBestTimes(store, handle);
    return [news && say(news), times.findIndex(({ own }) => own)];
  }
  expect(await win("first", 5000)).toEqual([expect.stringContaining("first time"), 0]);
  expect(await win("slower", 6000)).toEqual([null, 1]);
  expect(await win("helped", 1000, { help: ["hint"] })).toEqual([null, -1]);
  expect(await win("seeded", 1000, { seed: "mine" })).toEqual([null, -1]);
  expect(await win("faster", 4000)).toEqual(["A new record! Your best was 5.00 s.", 0]);
});
