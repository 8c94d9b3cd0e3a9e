import { unwrap } from "@pegbox/core";
import { expect, test } from "vitest";
import { okeyMatch, storeAll } from "../../../features/test/matches.ts";
import { createInlineRunner } from "../../../frame/jobRunner.ts";
import { createMemoryStore } from "../../../frame/store.ts";
import { okeyJobs } from "../jobs/index.ts";
import { openOkeyReplay } from "./replay.ts";

test("a replay says “you” only of the player's own moves", async () => {
  const match = okeyMatch("a");
  const store = await storeAll(createMemoryStore(), match);
  const replay = unwrap(await openOkeyReplay(store, "a", createInlineRunner(okeyJobs)));
  const said = [[], []];
  for (const { seat } of match.record.moves) {
    replay.stepBy(1);
    await replay.settled();
    said[seat].push(replay.snapshot().comment.value.text);
  }
  const [own, bots] = said.map((texts) => texts.join("\n"));
  expect(own).toMatch(/leaves you/);
  expect(bots).toMatch(/It is to discard \w+, which leaves that player \d tiles? from a win\./);
  expect(bots).not.toMatch(/\byour?\b/i);
}, 60_000);
