import { createRandom, unwrap } from "@pegbox/core";
import { makeRules, PRESETS, randomCode } from "@pegbox/core/mastermind";
import { makeRules as makeBoard } from "@pegbox/core/minesweeper";
import { generate } from "@pegbox/core/minesweeper/solver";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runMatch } from "../../frame/localMatch.ts";
import { createMemoryStore } from "../../frame/store.ts";
import { mastermindCodec as codes } from "../../games/mastermind/history/index.ts";
import { mastermindRuntime } from "../../games/mastermind/runtime.ts";
import { minesweeperCodec as boards } from "../../games/minesweeper/history/index.ts";
import { GAMES } from "../../games.ts";
import { deleteMatch } from "../history/delete.ts";
import { readHistory } from "../history/history.ts";
import { LAYOUT } from "../test/matches.ts";
import {
  challengeUrl,
  formatChallenge,
  noteOwnLink,
  openChallenge,
  parseChallenge,
  parseChallengeLink,
} from "./index.ts";
import { seal } from "./link.ts";

const CONTEST = { rules: PRESETS.original, code: "RGYB" };
const FRAGMENT = unwrap(formatChallenge(codes, CONTEST, "seed"));
const LINK = challengeUrl("https://example.org/", FRAGMENT);

test("links of format 1 never change", async () => {
  const board = unwrap(formatChallenge(boards, { layout: LAYOUT, noGuess: false }, "seed"));
  await expect(`${FRAGMENT}\n${board}\n`).toMatchFileSnapshot("../golden/challenges-1.txt");
});

test("every code and board comes back as it went in", () => {
  const side = fc.integer({ min: 2, max: 10 });
  fc.assert(
    fc.property(
      side,
      side,
      fc.boolean(),
      fc.boolean(),
      fc.string(),
      (a, b, repeats, digits, seed) => {
        const rules = unwrap(
          makeRules({
            pegs: Math.min(a, b),
            colours: Math.max(a, b),
            repeats,
            digits,
            turns: a * 9,
          }),
        );
        const code = { rules, code: randomCode(rules, createRandom(seed)) };
        expect(unwrap(parseChallenge(codes, unwrap(formatChallenge(codes, code))))).toEqual(code);
        const { rows, start } = unwrap(
          generate(unwrap(makeBoard({ width: a * 10, height: b })), seed),
        );
        const board = {
          layout: { rows, start: repeats ? start : null },
          noGuess: repeats && digits,
        };
        expect(unwrap(parseChallenge(boards, unwrap(formatChallenge(boards, board))))).toEqual(
          board,
        );
      },
    ),
    { seed: 1 },
  );
});

test("one code makes a different link each time", () => {
  expect(unwrap(formatChallenge(codes, CONTEST, "another")).slice(-8)).not.toBe(FRAGMENT.slice(-8));
});

test("reads a link as it is pasted", () => {
  const wrapped = `${LINK.slice(0, 50)}\r\n ${LINK.slice(50)}`;
  for (const text of [
    FRAGMENT,
    `#${FRAGMENT}`,
    `<${LINK}>`,
    `"${LINK}".`,
    LINK.toUpperCase(),
    wrapped,
    LINK.replace("#", "%23"),
  ]) {
    expect(unwrap(parseChallenge(codes, text))).toEqual(CONTEST);
  }
});

test("refuses a link that is cut off anywhere, or has any digit changed", () => {
  for (let at = LINK.indexOf("#"); at < LINK.length; at++) {
    expect(parseChallengeLink(LINK.slice(0, at)).error.code).toBe("damaged-link");
    expect(
      parseChallengeLink(LINK.slice(0, at) + (LINK[at] === "0" ? "1" : "0") + LINK.slice(at + 1))
        .ok,
    ).toBe(false);
  }
});

test("names the cause of other refusals", () => {
  expect(parseChallengeLink(FRAGMENT.replace(/^1/, "2")).error.code).toBe("newer-format");
  expect(parseChallengeLink("https://example.org/").error.code).toBe("not-a-challenge");
  expect(parseChallenge(boards, LINK).error.code).toBe("other-game");
  expect(formatChallenge(codes, { ...CONTEST, code: "RRGB" }).error.reason).toContain("repeats");
  const layout = { rows: Array(101).fill(".".repeat(100)), start: null };
  expect(formatChallenge(boards, { layout, noGuess: false }).error.code).toBe("too-large");
});

test("whatever a whole link holds is either refused or can be played", () => {
  const bytes = fc.array(fc.oneof(fc.nat(4), fc.nat(255)), { maxLength: 14 });
  fc.assert(
    fc.property(fc.constantFrom(codes, boards), bytes, (codec, contents) => {
      const contest = parseChallenge(codec, seal(codec.name, Uint8Array.from(contents), ""));
      expect(
        contest.ok ? codec.start(contest.value).ok : contest.error.code === "damaged-link",
      ).toBe(true);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("a link starts its match with the code hidden, and later finds it again", async () => {
  const store = createMemoryStore();
  const open = async () =>
    runMatch(
      mastermindRuntime,
      { store },
      unwrap(await openChallenge(store, codes, unwrap(parseChallengeLink(LINK)))),
    );
  for (const [rows, code] of ["RGBY", "RGYB"].entries()) {
    const handle = await open();
    expect(handle.snapshot().view.round).toMatchObject({ code: null, rows: { length: rows } });
    await handle.send({ type: "guess", code });
    await handle.close();
  }
  expect((await open()).snapshot().status).toEqual({ over: true, winners: [1] });
});

async function winAtOnce(store) {
  const save = unwrap(await openChallenge(store, codes, unwrap(parseChallengeLink(LINK))));
  const handle = runMatch(mastermindRuntime, { store }, save);
  await handle.send({ type: "guess", code: "RGYB" });
  await handle.close();
  return (await readHistory(store, GAMES)).finished[0];
}

test("one's own link plays, and counts as helped", async () => {
  const store = createMemoryStore();
  await noteOwnLink(store, FRAGMENT);
  expect(await winAtOnce(store)).toMatchObject({ outcome: "won", helped: true });
  const [{ key }] = await store.list("mastermind/spoiled");
  await expect(await store.read("mastermind/spoiled", key)).toMatchFileSnapshot(
    "../golden/spoiled-1.json",
  );
});

test("a friend's link counts as helped only once its game has been deleted", async () => {
  const store = createMemoryStore();
  await noteOwnLink(store, unwrap(formatChallenge(codes, CONTEST, "another")));
  const first = await winAtOnce(store);
  expect(first.helped).toBe(false);
  unwrap(await deleteMatch(store, first));
  expect((await winAtOnce(store)).helped).toBe(true);
});
