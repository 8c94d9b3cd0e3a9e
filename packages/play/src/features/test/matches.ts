import { botMove as okeyMove } from "@pegbox/ai/okey";
import { formatRecord, sha256Hex, unwrap } from "@pegbox/core";
import { mastermind, PRESETS } from "@pegbox/core/mastermind";
import { minesweeper, parseLayout, rulesFor } from "@pegbox/core/minesweeper";
import { minesweeperRace } from "@pegbox/core/minesweeper/race";
import { makeRules, okey } from "@pegbox/core/okey";
import { collectionsOf } from "../../frame/collections.ts";

export const NOON = Date.UTC(2026, 2, 1, 12);
export const COMPUTER = { name: "Computer", bot: { setter: "fair", breaker: "best" } };
export const YOU = { name: "You" };

/** Plays the moves, each a second after the last, and gives the record with its game and state. */
function played(game, id, rules, setup, seats, nextMove, meta = {}) {
  const startedAt = meta.startedAt ?? NOON;
  const moves = [];
  let state = game.start(rules, setup);
  for (let next = nextMove(state, 0); next; next = nextMove(state, moves.length)) {
    const [seat, move] = next;
    state = unwrap(game.play(state, seat, move));
    moves.push({ seat, at: startedAt + 1000 * (moves.length + 1), move });
  }
  const record = { format: 1, id, game: game.name, rules, setup, seats, moves };
  return { game, state, record: { ...record, meta: { startedAt, help: [], ...meta } } };
}

/** The code is RGYB, and "resign" gives up. */
export function codeGame(
  id,
  guesses,
  { seats = [COMPUTER, YOU], rules = PRESETS.original, ...meta } = {},
) {
  const moves = [
    [0, { type: "set", code: "RGYB" }],
    ...guesses.map((code) => [1, code === "resign" ? { type: code } : { type: "guess", code }]),
  ];
  return played(mastermind, id, rules, { seed: "seed" }, seats, (_, at) => moves[at], meta);
}

/** The setter answers the right guess wrongly, which comes out when the code is shown. */
export function correctedGame(id, seats) {
  const moves = [
    [0, { type: "keep" }],
    [1, { type: "guess", code: "RGYB" }],
    [0, { type: "answer", feedback: "2B0W" }],
    [0, { type: "show", code: "RGYB" }],
  ];
  return played(mastermind, id, PRESETS.original, { seed: "seed" }, seats, (_, at) => moves[at]);
}

/** A Beginner board whose start clears all but the corner at 0 0. */
export const LAYOUT = unwrap(
  parseLayout(
    [
      ".*.......",
      "**.......",
      ...Array(4).fill("........."),
      "....S....",
      ".........",
      "*******..",
    ].join("\n"),
  ),
);

/** Unless it is given one, its seed looks fresh. With `auto`, autoplay makes the last move. */
export function mineGame(
  id,
  cells,
  { seed = sha256Hex(id).slice(0, 32), auto = false, ...meta } = {},
  pace = 1000,
) {
  const moves = cells.map((cell, at) => [
    0,
    { type: "reveal", cell, clock: pace * at, ...(auto && at === cells.length - 1 && { auto }) },
  ]);
  const setup = { seed, layout: LAYOUT };
  return played(
    minesweeper,
    id,
    unwrap(rulesFor(LAYOUT)),
    setup,
    [YOU],
    (_, at) => moves[at],
    meta,
  );
}

export const CLEARING = [
  [6, 4],
  [0, 0],
];

/** Seat 1 keeps the record, and seat 0 clears the board first. */
export function lostRace(id, meta = {}) {
  const rules = unwrap(minesweeperRace.read.rules("beginner"));
  const moves = [[1, [6, 4]], ...CLEARING.map((cell) => [0, cell])].map(([seat, cell]) => [
    seat,
    { type: "reveal", cell },
  ]);
  const seats = [{ name: "Host" }, { name: "Guest" }];
  return played(
    minesweeperRace,
    id,
    rules,
    { seed: "seed", layout: LAYOUT },
    seats,
    (_, at) => moves[at],
    { seat: 1, ...meta },
  );
}

/** Two players, of whom the first is a person who plays like the medium bot. */
export function okeyMatch(id, most = Infinity) {
  const rules = unwrap(makeRules({ players: 2, startingScore: 2 }));
  const next = (state, at) => {
    if (state.over || at >= most) return null;
    const view = okey.view(state, state.hand.turn);
    return [view.turn, okeyMove({ view, bot: "medium", seed: `${at}` })];
  };
  return played(okey, id, rules, { seed: "seed" }, [YOU, { name: "Bot 1", bot: "medium" }], next);
}

export async function storeAll(store, ...matches) {
  for (const { game, record, state } of matches) {
    const collection = collectionsOf(game.name)[game.status(state).over ? "finished" : "open"];
    await store.write(collection, record.id, formatRecord(record));
  }
  return store;
}
