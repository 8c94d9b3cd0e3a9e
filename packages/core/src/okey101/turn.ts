// A turn in the making. The rules, the screens and the bots all build theirs here, step by step.
import { m as okeyRules } from "@pegbox/messages/okey-rules";
import { m } from "@pegbox/messages/okey101-rules";
import type { Seat } from "../game.ts";
import { type Group, meldOf } from "../okey/group.ts";
import { formatTiles } from "../okey/notation.ts";
import { okeyOf, type Tile, without } from "../okey/tile.ts";
import { ok, type Refused, type Result, refuse } from "../result.ts";
import type { Fine } from "./hand.ts";
import { extended, groupOf, isShortSet, pointsOf, swapped, type TableMeld } from "./meld.ts";
import type { Add, Lay, Step, Swap, TurnMove } from "./move.ts";
import type { Needed, Opening } from "./opening.ts";
import type { View } from "./view.ts";

export interface Turn {
  readonly seat: Seat;
  readonly indicator: Tile;
  /** The tiles still held, with a taken discard and any okeys won from the table. */
  readonly rack: readonly Tile[];
  /** The table, as the steps so far leave it. */
  readonly melds: readonly TableMeld[];
  /** By seat, as they were before this turn. */
  readonly openings: readonly (Opening | null)[];
  readonly needed: Needed;
  /** The discard that this turn took. */
  readonly took: Tile | null;
  /** That discard, until it reaches the table. */
  readonly owed: Tile | null;
  readonly steps: readonly Step[];
  /** What this turn has laid towards an opening, enough or not. Null if the seat opened earlier. */
  readonly opening: Opening | null;
}

/** What a legal discard comes to. */
export interface TurnEnd {
  readonly wins: boolean;
  readonly fine: Fine["reason"] | null;
}

type Position = Pick<
  View,
  "viewer" | "turn" | "indicator" | "rack" | "melds" | "openings" | "needed" | "offered"
>;

/** The viewer's turn before any step. With `take`, the offered discard is on the rack. */
export function beginTurn(view: Position, take = false): Turn {
  const { indicator, melds, openings, needed } = view;
  const seat = view.viewer === "spectator" ? view.turn : view.viewer;
  const took = take ? view.offered : null;
  const rack = took === null ? view.rack : [...view.rack, took];
  const begun = { took, owed: took, steps: [], opening: null };
  return { seat, indicator, rack, melds, openings, needed, ...begun };
}

/** How the player has opened, earlier or in this turn. Null while too little is laid. */
export function openedWith({ seat, openings, opening, needed }: Turn): Opening["kind"] | null {
  if (opening === null) return openings[seat]?.kind ?? null;
  return opening.value >= needed[opening.kind] ? opening.kind : null;
}

/** The turn one step on, or the rule that the step breaks. */
export function applyStep(turn: Turn, step: Step): Result<Turn> {
  const tiles = step.type === "lay" ? step.tiles : [step.tile];
  const [lacked] = without(tiles, ...turn.rack);
  if (lacked !== undefined) {
    const why = turn.rack.includes(lacked) ? m.tooFewHeld : okeyRules.notHeld;
    return refuse("not-held", why({ tile: lacked }));
  }
  const next: Turn = {
    ...turn,
    rack: without(turn.rack, ...tiles),
    owed: turn.owed !== null && tiles.includes(turn.owed) ? null : turn.owed,
    steps: [...turn.steps, step],
  };
  const done = step.type === "lay" ? lay(next, step) : alter(next, step);
  return done.ok && done.value.rack.length === 0 ? refuse("keep-one", m.keepOne()) : done;
}

export function applySteps(turn: Turn, steps: readonly Step[]): Result<Turn> {
  return steps.reduce((done, step) => (done.ok ? applyStep(done.value, step) : done), ok(turn));
}

/** What discarding a tile now would come to, or why the turn may not end so. */
export function endTurn(turn: Turn, discard: Tile): Result<TurnEnd> {
  const { opening, needed, owed, rack } = turn;
  if (!rack.includes(discard)) return refuse("not-held", okeyRules.notHeld({ tile: discard }));
  if (opening !== null && openedWith(turn) === null) {
    return refuse("short-opening", m.shortOpening({ ...opening, needed: needed[opening.kind] }));
  }
  if (owed !== null) {
    const why = openedWith(turn) === null ? m.takeOnlyToOpen : m.takenUnused;
    return refuse("taken-unused", why({ tile: owed }));
  }
  return ok({ wins: rack.length === 1, fine: fineFor(turn, discard) });
}

/** Why discarding a tile would be fined, if it would. The winning discard never is. */
export function fineFor(
  { rack, melds, indicator }: Pick<Turn, "rack" | "melds" | "indicator">,
  tile: Tile,
): Fine["reason"] | null {
  if (rack.length === 1) return null;
  if (tile === okeyOf(indicator)) return "okey";
  return melds.some((meld) => extended(meld, tile, indicator)) ? "fits" : null;
}

/** The move that plays this turn. */
export function moveOf({ took, steps }: Turn, discard: Tile): TurnMove {
  return { type: "turn", take: took !== null, steps, discard };
}

function lay(turn: Turn, { tiles, kind: asked }: Lay): Result<Turn> {
  const group = groupOf(tiles, turn.indicator, asked);
  if (group === null) return noGroup(tiles, turn.indicator);
  const kind = group.kind === "pair" ? "pairs" : "melds";
  const own = turn.openings[turn.seat] ?? turn.opening;
  const melds = [...turn.melds, { ...group, owner: turn.seat }];
  if (own !== null && own.kind !== kind) return otherKind(turn) ?? ok({ ...turn, melds });
  if (turn.openings[turn.seat]) return ok({ ...turn, melds });
  const value = (turn.opening?.value ?? 0) + (kind === "pairs" ? 1 : pointsOf(group));
  return ok({ ...turn, melds, opening: { kind, value } });
}

/** Why a group of the other kind than the player's opening may not be laid, if it may not. */
function otherKind(turn: Turn): Refused | null {
  const opened = openedWith(turn);
  if (opened === null) return refuse("mixed-opening", m.mixedOpening());
  if (opened === "pairs") return refuse("pairs-only", m.pairsOnly());
  const pairsAreOpen = turn.openings.some((opening) => opening?.kind === "pairs");
  return pairsAreOpen ? null : refuse("no-pairs-yet", m.noPairsYet());
}

function noGroup(tiles: readonly Tile[], indicator: Tile): Refused {
  const named = { tiles: formatTiles(tiles) };
  if (tiles.length < 2) return refuse("no-meld", m.tooShort());
  if (tiles.length === 2) return refuse("no-meld", m.noPair(named));
  const wraps = meldOf(tiles, indicator) !== null && groupOf(tiles, indicator) === null;
  return refuse("no-meld", wraps ? m.stopsAtThirteen(named) : m.noMeld(named));
}

function alter(turn: Turn, step: Add | Swap): Result<Turn> {
  if (openedWith(turn) === null) return refuse("not-opened", m.openFirst(turn.needed));
  const meld = turn.melds[step.meld];
  if (meld === undefined) return refuse("no-such-meld", m.noSuchMeld());
  const { indicator } = turn;
  const adds = step.type === "add";
  const group = adds
    ? extended(meld, step.tile, indicator, step.end)
    : swapped(meld, step.tile, indicator);
  if (group === null) return misfit(meld, step, okeyOf(indicator));
  return ok({
    ...turn,
    rack: adds ? turn.rack : [...turn.rack, okeyOf(indicator)],
    melds: turn.melds.with(step.meld, { ...group, owner: meld.owner }),
  });
}

function misfit(meld: Group, { type, tile }: Add | Swap, okey: Tile): Refused {
  const tiles = formatTiles(meld.tiles);
  if (type === "add") {
    return refuse("no-fit", meld.kind === "pair" ? m.addToPair() : m.noFit({ tile, tiles }));
  }
  if (!meld.tiles.includes(okey)) return refuse("no-swap", m.noOkey({ tiles }));
  return refuse("no-swap", isShortSet(meld) ? m.shortSet() : m.wrongSwap({ tile, tiles }));
}
