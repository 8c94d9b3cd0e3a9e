import { createRandom, unwrap } from "@pegbox/core";
import { okey, sortTiles, TILES } from "@pegbox/core/okey";
import { expect, test } from "vitest";
import { botMove } from "./index.ts";

const BOX = sortTiles([...TILES, ...TILES]).join();

/** Each of at most 76 draws may follow 39 idle turns, at two moves a turn. */
const MOST_MOVES = 2 * 40 * 78;

const SLOW = 300_000;

/** A whole match, checked after every move. `unwrap` throws if a bot's move is refused. */
function playMatch(seed, bots, startingScore) {
  const random = createRandom(seed);
  const rules = { players: bots.length, startingScore, pairsOpenSafe: random.below(2) === 0 };
  let state = okey.start(rules, { seed });
  for (let moves = 0; !okey.status(state).over; moves++) {
    if (moves > MOST_MOVES * (state.results.length + 1)) expect.fail(`${seed} does not end`);
    if (random.below(100) === 0) checkSecrecy(state, random);
    const [seat] = okey.status(state).toMove;
    const move = botMove({
      view: okey.view(state, seat),
      bot: bots[seat],
      seed: `${seed} ${moves}`,
    });
    state = unwrap(okey.play(state, seat, move));
    checkAccounts(state, seed);
  }
  return state;
}

function checkAccounts({ hand, over, results, chips, safe }, seed) {
  const middle = over && results.at(-1).win ? [results.at(-1).win.discard] : [];
  const tiles = [hand.indicator].concat(hand.stock, ...hand.racks, ...hand.discards, middle);
  const copies = new Map();
  for (const tile of tiles) copies.set(tile, (copies.get(tile) ?? 0) + 1);
  // The quick test runs on every move, and the telling one only when that fails.
  if (copies.size !== TILES.length || TILES.some((tile) => copies.get(tile) !== 2)) {
    expect(sortTiles(tiles).join(), seed).toBe(BOX);
  }
  if (chips.reduce((sum, own) => sum + own, safe) !== 0) expect.fail(`${seed} has lost chips`);
}

/** Deals all that a viewer cannot see afresh, and expects nothing that they can see to change. */
function checkSecrecy(state, random) {
  const { racks, stock, turn } = state.hand;
  for (const viewer of [turn, (turn + 1) % racks.length, "spectator"]) {
    const hidden = random.shuffled(stock.concat(...racks.filter((_, seat) => seat !== viewer)));
    const dealt = racks.map((rack, seat) =>
      seat === viewer ? rack : hidden.splice(0, rack.length),
    );
    const drawn = viewer === turn || state.hand.drawn === null ? state.hand.drawn : dealt[turn][0];
    const hand = { ...state.hand, racks: dealt, stock: hidden, drawn };
    const other = { ...state, seed: "another", hand };
    expect(okey.view(other, viewer)).toEqual(okey.view(state, viewer));
    expect(okey.status(other)).toEqual(okey.status(state));
    if (viewer === "spectator") continue;
    const moves = [
      ...["draw", "take", "show"].map((type) => ({ type })),
      ...[random.pick(TILES), random.pick(racks[viewer])].flatMap((tile) => [
        { type: "discard", tile },
        { type: "finish", tile },
      ]),
    ];
    const refusals = (from) => moves.map((move) => okey.play(from, viewer, move).error);
    expect(refusals(other)).toEqual(refusals(state));
  }
}

const seated = (match, bots) =>
  Array.from({ length: 2 + (match % 3) }, (_, seat) => bots[(match + seat) % bots.length]);

test(
  "2,000 short matches keep every tile, every secret and every rule, and end",
  () => {
    const endings = new Set();
    for (let match = 0; match < 2000; match++) {
      const bots = seated(match, match % 10 === 0 ? ["easy", "medium"] : ["medium"]);
      for (const { ending } of playMatch(`short ${match}`, bots, 2).results) endings.add(ending);
    }
    expect([...endings].sort()).toEqual(["empty-stock", "won"]);
  },
  SLOW,
);

test(
  "so do full matches with every kind of bot",
  () => {
    for (let match = 0; match < 3; match++) {
      const { scores } = playMatch(`full ${match}`, seated(match, ["hard", "easy", "medium"]), 20);
      expect(Math.min(...scores)).toBeLessThanOrEqual(0);
    }
  },
  SLOW,
);
