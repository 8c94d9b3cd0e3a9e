import { unwrap } from "@pegbox/core";
import { groupOf, makeRules, type Opening, okey101, type View } from "@pegbox/core/okey101";

export const OPENED: Opening = { kind: "melds", value: 101 };

/** Melds worth 102. */
export const ENOUGH = "R11 R12 R13 Y11 Y12 Y13 B9 B10 B11";

/** Twelve tiles that make no meld and no pair, with each other or with those. */
export const JUNK = "R1 R4 R7 Y3 Y6 Y8 B2 B5 K4 K7 K9 K10";

/** Seat 0's view, with K2 as the okey. It has drawn, unless a tile is offered. */
export function viewWith(rack: string, table: string[] = [], rest: Partial<View> = {}): View {
  const dealt = okey101.view(okey101.start(unwrap(makeRules({})), { seed: "views" }), 0);
  const { offered = null } = rest;
  return {
    ...dealt,
    turn: 0,
    indicator: "K1",
    okey: "K2",
    step: offered === null ? "discard" : "draw",
    rack: rack.split(" "),
    discards: [[], [], [], offered === null ? [] : [offered]],
    stock: 16,
    held: [rack.split(" ").length, 21, table.length > 0 ? 9 : 21, 21],
    melds: table.map((meld) => ({ ...groupOf(meld.split(" "), "K1")!, owner: 2 })),
    openings: [null, null, table.length > 0 ? OPENED : null, null],
    ...rest,
  };
}
