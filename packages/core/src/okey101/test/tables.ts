// Positions and turns for tests, written as "lay R1 R2 R3; add 0 R4; swap 1 K7; discard Y2".
import { unwrap } from "../../index.ts";
import { groupOf, okey101 } from "../index.ts";

export const tiles = (text) => text.split(" ").filter(Boolean);

export const start = (rules = {}, seed = "test") =>
  okey101.start(unwrap(okey101.read.rules(rules)), { seed });

export const MELDS = { kind: "melds", value: 101 };
export const PAIRS = { kind: "pairs", value: 5 };

/** B6 is wild. Seat 0 is to move, and has drawn unless a discard is `offered`. */
export function table(rack, { rules, melds = [], opened = [], others = [], offered, stock } = {}) {
  const state = start(rules);
  const hand = {
    ...state.hand,
    indicator: "B5",
    racks: [0, 1, 2, 3].map((seat) => tiles([rack, ...others][seat] ?? "Y1 Y5")),
    drawn: offered ? null : tiles(rack).at(-1),
    discards: [[], [], [], offered ? [offered] : []],
    melds: melds.map((text) => ({ ...groupOf(tiles(text), "B5"), owner: 1 })),
    openings: [0, 1, 2, 3].map((seat) => opened[seat] ?? null),
    stock: stock ?? state.hand.stock,
  };
  return { ...state, hand };
}

function moveIn(text) {
  if (text === "draw") return { type: "draw" };
  const parts = text.split("; ").map(tiles);
  const steps = parts.flatMap(([type, ...words]) => {
    if (type === "lay") return { type, tiles: words };
    const [meld, tile, end] = words;
    return type === "add" || type === "swap" ? { type, meld: Number(meld), tile, end } : [];
  });
  return { type: "turn", take: parts[0][0] === "take", steps, discard: parts.at(-1)[1] };
}

export const attempt = (state, text, seat = state.hand.turn) =>
  okey101.play(state, seat, unwrap(okey101.read.move(moveIn(text))));

export const play = (state, ...moves) =>
  moves.reduce((now, move) => unwrap(attempt(now, move)), state);

export const watch = (state) => okey101.view(state, "spectator");
