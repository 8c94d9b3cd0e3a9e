import { expect, test } from "vitest";
import { createRandom, unwrap } from "../../index.ts";
import { NUMBERED, numberOf, okeyOf, sortTiles, TILES, without } from "../../okey/index.ts";
import {
  applyStep,
  beginTurn,
  endTurn,
  fitsOf,
  groupOf,
  type Opening,
  openedWith,
  type Step,
  sumOf,
  type Turn,
} from "../index.ts";
import { arrange, bestTurn } from "./index.ts";

const MELDS: Opening = { kind: "melds", value: 101 };
const PAIRS: Opening = { kind: "pairs", value: 5 };

interface Given {
  rack: string;
  table?: string[];
  offered?: string;
  indicator?: string;
  openings?: (Opening | null)[];
  needed?: Turn["needed"];
}

/** Seat 0's turn. The okey is K2 unless another indicator is given. */
function turnOf({ rack, table = [], offered, indicator = "K1", openings, needed }: Given): Turn {
  const melds = table.map((meld) => ({ ...groupOf(meld.split(" "), indicator)!, owner: 1 }));
  const position = {
    viewer: 0,
    turn: 0,
    indicator,
    rack: rack.split(" "),
    melds,
    openings: openings ?? [null, MELDS, null, null],
    needed: needed ?? { melds: 101, pairs: 5 },
    offered: offered ?? null,
  };
  return beginTurn(position, offered !== undefined);
}

function scoreOf(turn: Turn, discard: string): number {
  const end = endTurn(turn, discard);
  const opened = openedWith(turn);
  if (!end.ok || opened === null) return Infinity;
  const okey = okeyOf(turn.indicator);
  const factor = opened === "pairs" ? 2 : 1;
  if (end.value.wins) return -101 * factor * (discard === okey ? 2 : 1);
  const left = without(turn.rack, discard);
  const okeys = left.filter((tile) => tile === okey).length;
  return factor * sumOf(left, turn.indicator) + 101 * okeys + (end.value.fine ? 101 : 0);
}

/** Every order of tiles that is a pair or a meld, found by growing the shorter ones. */
function laysIn(rack: readonly string[], indicator: string, tiles: string[] = []): Step[] {
  return [...new Set(rack)].flatMap((tile): Step[] => {
    const longer = [...tiles, tile];
    const kinds = (["run", "set"] as const).filter((kind) => groupOf(longer, indicator, kind));
    if (longer.length > 2 && kinds.length === 0) return [];
    const lays = kinds.map((kind) => ({ type: "lay" as const, tiles: longer, kind }));
    return [...lays, ...laysIn(without(rack, tile), indicator, longer)];
  });
}

/** The lowest score of all the turns that the rules allow, tried step by step. */
function lowestPlainly(turn: Turn, tried = new Set<string>()): number {
  const table = turn.melds.map(({ tiles, faces }) =>
    faces.map((face, at) => face + (tiles[at] === okeyOf(turn.indicator) ? "*" : "")).sort(),
  );
  const key = `${sortTiles(turn.rack)} ${table.sort().join("|")} ${turn.owed} ${turn.opening?.kind} ${turn.opening?.value}`;
  if (tried.has(key)) return Infinity;
  tried.add(key);
  const steps = [
    ...laysIn(turn.rack, turn.indicator),
    ...turn.rack.flatMap((tile) => fitsOf(turn.melds, tile, turn.indicator)),
  ];
  const later = steps.map((step) => {
    const next = applyStep(turn, step);
    return next.ok ? lowestPlainly(next.value, tried) : Infinity;
  });
  return Math.min(...turn.rack.map((tile) => scoreOf(turn, tile)), ...later);
}

/** A small rack beside a table from the same few numbers, with an opening that is within reach. */
function dealt(seed: string): Turn {
  const random = createRandom(seed);
  const indicator = random.pick(NUMBERED);
  const okey = okeyOf(indicator);
  const low = random.pick([1, 5, 9]);
  const box = random.shuffled(
    without([...TILES, ...TILES], indicator, okey, okey).filter((tile) => {
      const number = numberOf(tile) ?? numberOf(okey)!;
      return number >= low && number < low + 5;
    }),
  );
  const onTable = random.pick([0, 1, 1, 2]);
  const laid = [...Array(onTable).fill(okey), ...box.slice(0, 9)];
  const { groups } = arrange(laid, indicator, random.pick(["melds", "melds", "melds", "pairs"]));
  const own = Array(random.below(3 - onTable)).fill(okey);
  return turnOf({
    indicator,
    rack: [...own, ...box.slice(10, 13 + random.below(7) - own.length)].join(" "),
    table: groups.map(({ tiles }) => tiles.join(" ")),
    ...(random.below(3) === 0 ? { offered: box[9]! } : {}),
    openings: [
      random.pick([null, null, null, MELDS, PAIRS]),
      random.pick([MELDS, PAIRS]),
      null,
      null,
    ],
    needed: { melds: 3 * low + random.below(3 * low + 12), pairs: 1 + random.below(3) },
  });
}

test("the best turn is legal, and as good as any that a plain search finds", () => {
  const seen = { none: 0, swaps: 0, wins: 0, openingSwaps: 0 };
  for (let index = 0; index < 300; index++) {
    const turn = dealt(`turn ${index}`);
    const best = bestTurn(turn);
    expect(best?.score ?? Infinity, `turn ${index}`).toBe(lowestPlainly(turn));
    if (best === null) {
      seen.none++;
      continue;
    }
    expect(scoreOf(best.turn, best.discard)).toBe(best.score);
    const swaps = best.turn.steps.some(({ type }) => type === "swap");
    seen.swaps += Number(swaps);
    seen.openingSwaps += Number(swaps && best.turn.opening !== null);
    seen.wins += Number(best.score < 0);
  }
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(5);
});

test("an okey from the table does not count towards the opening", () => {
  const rack = "R11 R12 R13 Y11 Y12 Y13 B9 B10 K7 Y1";
  expect(bestTurn(turnOf({ rack, table: ["K6 K2 K8"] }))).toBeNull();
});

test("an okey from the table may lengthen a meld of the opening", () => {
  const rack = "R11 R12 R13 Y11 Y12 Y13 B6 B7 B8 B9 B11 K7 Y1";
  const best = bestTurn(turnOf({ rack, table: ["K6 K2 K8"] }))!;
  expect(best).toMatchObject({ discard: "Y1", score: -101, turn: { opening: { value: 102 } } });
});

test("a set of three gets its fourth tile, gives up its okey, and that is the last discard", () => {
  const openings = [MELDS, MELDS, null, null];
  const best = bestTurn(turnOf({ rack: "B7 K7", table: ["R7 Y7 K2"], openings }))!;
  expect(best.turn.steps.map(({ type }) => type)).toEqual(["add", "swap"]);
  expect(best).toMatchObject({ discard: "K2", score: -202 });
});

test("a turn that is under way is carried on", () => {
  const begun = turnOf({ rack: "R11 R12 R13 Y11 Y12 Y13 B9 B10 B11 K11 Y1" });
  const turn = unwrap(applyStep(begun, { type: "lay", tiles: ["R11", "R12", "R13"] }));
  expect(bestTurn(turn)).toMatchObject({
    discard: "K11",
    score: 1,
    turn: { opening: { value: 102 } },
  });
});

test("either kind of opening can be asked for", () => {
  const turn = turnOf({ rack: "R11 R12 R13 R11 R12 R13 Y11 Y12 Y13 Y11 Y12 K4" });
  expect(bestTurn(turn)).toMatchObject({ score: 8, turn: { opening: PAIRS } });
  expect(bestTurn(turn, "melds")).toMatchObject({ score: 15, turn: { opening: { value: 108 } } });
});
