import { helpOf, unwrap } from "@pegbox/core";
import { mastermind } from "@pegbox/core/mastermind";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import {
  DEFAULT_CHOICE,
  mastermindRuntime,
  newMastermindMatch,
} from "../games/mastermind/index.ts";
import { mastermindJobs } from "../games/mastermind/jobs/index.ts";
import {
  createInlineRunner,
  createMemoryStore,
  findFinished,
  findOpen,
  forgetUntouched,
  recentFinished,
  runMatch,
} from "../index.ts";

const OPEN = "mastermind/open";
const guess = (code) => ({ type: "guess", code });

async function sit(store, save = unwrap(newMastermindMatch(DEFAULT_CHOICE, "seed"))) {
  const services = { store, runner: createInlineRunner(mastermindJobs), pace: () => 0 };
  const handle = runMatch(mastermindRuntime, services, save);
  await handle.settled();
  return handle;
}

async function play(handle, ...moves) {
  for (const move of moves) unwrap(await handle.send(move));
  await handle.settled();
}

const resume = async (store, id?) => sit(store, (await findOpen(store, mastermind, id)).save);
const guesses = (handle) => handle.snapshot().view.round.rows.map((row) => row.guess);

describe("a local match", () => {
  it("goes on where it was, with its help and screen state", async () => {
    const store = createMemoryStore();
    const first = await sit(store);
    first.noteHelp("hint");
    first.keepScreenState({ cursor: 2 });
    await play(first, guess("RGBY"));
    const second = await resume(store);
    expect(second.snapshot()).toEqual(first.snapshot());
    expect(second.snapshot().help).toEqual(["hint"]);
    expect(second.screenState).toEqual({ cursor: 2 });
  });

  it("repeats with the same seed, bots and all", async () => {
    const watch = async (seed) => {
      const choice = { ...DEFAULT_CHOICE, breaker: "random" };
      return guesses(await sit(createMemoryStore(), unwrap(newMastermindMatch(choice, seed))));
    };
    expect(await watch("a")).toEqual(await watch("a"));
    expect(await watch("a")).not.toEqual(await watch("b"));
  });

  it("records nothing of a refused move", async () => {
    const handle = await sit(createMemoryStore());
    expect(await handle.send(guess("RRRR"))).toMatchObject({ error: { code: "repeated-colour" } });
    expect(handle.snapshot().moves).toBe(1);
  });

  it("changes shelf when it ends, and is recalled by later matches only", async () => {
    const store = createMemoryStore();
    const first = await sit(store);
    await play(first, { type: "resign" });
    expect(await store.list(OPEN)).toEqual([]);
    expect(await recentFinished(store, mastermind, 5)).toHaveLength(1);
    expect(await first.earlier()).toEqual([]);
    expect(await (await sit(store)).earlier()).toHaveLength(1);
  });
});

describe("help", () => {
  it("is charged to the seat that took it, and to all where the record names none", async () => {
    const choice = { ...DEFAULT_CHOICE, setter: "human" };
    const save = unwrap(newMastermindMatch(choice, "seed"));
    const record = { ...save.record, meta: { ...save.record.meta, help: ["odds"] } };
    const store = createMemoryStore();
    const handle = await sit(store, { ...save, record });
    handle.noteHelp("hint", 1);
    await handle.close();
    const { meta } = (await findOpen(store, mastermind)).save.record;
    expect([helpOf(meta, 0), helpOf(meta, 1)]).toEqual([["odds"], ["odds", "hint"]]);
    expect(meta.help).toEqual(["odds", "hint"]);
  });
});

describe("saving", () => {
  it("never stores a screen ahead of its moves", async () => {
    const store = createMemoryStore();
    const handle = await sit(store);
    const { write } = store;
    const storedMoves = [];
    vi.spyOn(store, "write").mockImplementation(async (collection, key, text) => {
      if (collection === "mastermind/screens") {
        storedMoves.push(JSON.parse(await store.read(OPEN, key)).moves.length);
      }
      return write(collection, key, text);
    });
    handle.keepScreenState({ moves: 0 });
    void handle.send(guess("RGBY"));
    handle.keepScreenState({ moves: 1 });
    await handle.settled();
    expect(storedMoves).toEqual([handle.snapshot().moves]);
  });

  it("goes on with the match that was played last, whatever the files' times", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const store = createMemoryStore();
    const [late, early] = [await sit(store), await sit(store)];
    await play(early, guess("RGBY"));
    vi.advanceTimersByTime(1000);
    await play(late, guess("PWCM"));
    const { id } = early.snapshot();
    await store.write(OPEN, id, await store.read(OPEN, id));
    expect(guesses(await resume(store))).toEqual(["PWCM"]);
  });

  it("keeps a finished match's screen until it is closed", async () => {
    const store = createMemoryStore();
    const handle = await sit(store);
    await play(handle, { type: "resign" });
    handle.keepScreenState({ seen: true });
    await handle.settled();
    const found = await findFinished(store, mastermind, handle.snapshot().id);
    expect(found.screenState).toEqual({ seen: true });
    await (await sit(store, found)).close();
    expect(await store.list("mastermind/screens")).toEqual([]);
    expect(await store.list("mastermind/finished")).toHaveLength(1);
  });

  it("forgets only a match that nobody has played, and another window can still play it", async () => {
    const store = createMemoryStore();
    const handle = await sit(store);
    const { id } = handle.snapshot();
    await forgetUntouched(store, mastermind, id);
    expect(await store.list(OPEN)).toEqual([]);
    await play(handle, guess("RGBY"));
    await forgetUntouched(store, mastermind, id);
    expect(handle.snapshot()).toMatchObject({ id, warning: null });
    expect(guesses(await resume(store))).toEqual(["RGBY"]);
  });

  it("tries a failed save again on closing", async () => {
    const store = createMemoryStore();
    const replace = vi.fn(store.replace);
    const handle = await sit({ ...store, replace });
    replace.mockRejectedValueOnce(new Error("disk full"));
    await play(handle, guess("RGBY"));
    await handle.close();
    expect(guesses(await resume(store))).toEqual(["RGBY"]);
  });

  it("forks when two windows go on from one save", async () => {
    const store = createMemoryStore();
    const left = await sit(store);
    const right = await resume(store);
    await play(left, guess("RGBY"));
    await play(right, guess("PWCM"));
    await play(left, guess("YBGR"));
    expect(right.snapshot().warning).toMatch(/another window/);
    expect(guesses(await resume(store, left.snapshot().id))).toEqual(["RGBY", "YBGR"]);
    expect(guesses(await resume(store, right.snapshot().id))).toEqual(["PWCM"]);
  });

  it("warns while the disk is full, and catches up afterwards", async () => {
    const store = createMemoryStore();
    let full = false;
    const replace = (...args) =>
      full ? Promise.reject(new Error("disk full")) : store.replace(...args);
    const handle = await sit({ ...store, replace });
    full = true;
    await play(handle, guess("RGBY"));
    expect(handle.snapshot().warning).toMatch(/not being saved \(disk full\)/);
    full = false;
    await play(handle, guess("PWCM"));
    expect(handle.snapshot().warning).toBeNull();
    expect(guesses(await resume(store))).toEqual(["RGBY", "PWCM"]);
  });

  it.each([
    ["cut off", (text) => text.slice(0, 40), /cut off/],
    ["illegal", (text) => text.replace('"guess","code":"RGBY"', '"guess","code":"RRRR"'), /move 2/],
  ])("sets aside a save that is %s, and opens the one before", async (_, spoil, reason) => {
    const store = createMemoryStore();
    await play(await sit(store), guess("PWCM"));
    const latest = await sit(store);
    await play(latest, guess("RGBY"));
    const { id } = latest.snapshot();
    const spoilt = spoil(await store.read(OPEN, id));
    await store.write(OPEN, id, spoilt);

    const { save, warning } = await findOpen(store, mastermind);
    expect(warning).toMatch(reason);
    expect(save.state.round.rows[0].guess).toBe("PWCM");
    const [aside] = await store.list("mastermind/damaged");
    expect(await store.read("mastermind/damaged", aside.key)).toBe(spoilt);
  });

  it("leaves a newer format where it is", async () => {
    const store = createMemoryStore();
    await store.write(OPEN, "future", '{"format":99}');
    expect(await findOpen(store, mastermind)).toEqual({
      save: null,
      warning: expect.stringMatching(/newer/),
    });
    expect(await store.list(OPEN)).toHaveLength(1);
  });
});
