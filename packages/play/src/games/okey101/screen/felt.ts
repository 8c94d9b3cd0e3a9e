// The players and the melds, as the viewer sees them.
import type { Tile } from "@pegbox/core/okey";
import {
  type Add,
  type Okey101,
  type Opening,
  openedWith,
  partnerOf,
  pointsOf,
  type Swap,
  type TableMeld,
  type Turn,
} from "@pegbox/core/okey101";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import { type TilePlace, tilePlacesOf } from "../../okey/tileScreen/places.ts";
import { placesFor } from "./draft.ts";
import type { Logged, Placing } from "./uiState.ts";

export interface Place extends TilePlace {
  /** How many tiles they hold. */
  readonly held: number;
  /** Null until they open. The viewer's draft counts, once it is enough. */
  readonly opening: Opening | null;
  /** How many fines they have had in this hand. */
  readonly fines: number;
  /** What decides the match: their score, with their partner's if there are partners. */
  readonly total: number;
  /** They are the viewer's partner. */
  readonly partner: boolean;
}

/** A meld or a pair on the table, with the draft played. */
export interface FeltMeld extends TableMeld {
  /** What `addTo` and a step call it. */
  readonly index: number;
  readonly points: number;
  /** By tile: it is in the draft, and can still be taken back. */
  readonly drafted: readonly boolean[];
  /** What the chosen tile could do here now. */
  readonly takes: "add" | "swap" | null;
  /** The place in hand while one is being chosen. */
  readonly aimed: Add | Swap | null;
}

export function placesOf(
  snapshot: MatchSnapshot<Okey101>,
  turn: Turn,
  log: readonly Logged[],
): Place[] {
  const { view, viewer } = snapshot;
  const drafting = turn.took !== null || turn.steps.length > 0;
  const places = tilePlacesOf(snapshot, (seat) => {
    const last = log.findLast((move) => move.seat === seat);
    return last?.type === "turn" ? last.took : null;
  });
  return places.map((place) => {
    const { seat, corner, pile } = place;
    const own = drafting && seat === turn.seat;
    return {
      ...place,
      pile: turn.took !== null && corner === "nearLeft" ? pile.slice(0, -1) : pile,
      held: own ? turn.rack.length : (view.held[seat] ?? 0),
      opening: view.openings[seat] ?? (own && openedWith(turn) ? turn.opening : null),
      fines: view.fines[seat]?.length ?? 0,
      total: view.totals[seat] ?? 0,
      partner: view.rules.partners && viewer !== "spectator" && seat === partnerOf(viewer),
    };
  });
}

/** `played` is the table without the draft, and `tile` one that the viewer may put down now. */
export function meldsOf(
  turn: Turn,
  played: readonly TableMeld[],
  tile: Tile | null,
  placing: Placing | null,
): FeltMeld[] {
  const places = tile === null ? [] : placesFor(turn, tile);
  const aimed = placing?.options[placing.at];
  return turn.melds.map((meld, index) => {
    const was = played[index];
    // A run may have grown at its low end. A set grows only at its last.
    const shift = was?.kind === "run" ? meld.faces.indexOf(was.faces[0] ?? "") : 0;
    return {
      ...meld,
      index,
      points: pointsOf(meld),
      drafted: meld.tiles.map((one, at) => was?.tiles[at - shift] !== one),
      takes: places.find((place) => place.meld === index)?.type ?? null,
      aimed: aimed?.meld === index ? aimed : null,
    };
  });
}
