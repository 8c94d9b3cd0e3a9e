import type { LastMove, Okey } from "@pegbox/core/okey";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import { type TilePlace, tilePlacesOf } from "../tileScreen/places.ts";

export interface Place extends TilePlace {
  readonly chips: number;
}

export function placesOf(snapshot: MatchSnapshot<Okey>, log: readonly LastMove[]): Place[] {
  const places = tilePlacesOf(snapshot, (seat) => {
    const got = log.findLast((move) => move.seat === seat && move.type !== "discard");
    return got?.type === "take" ? got.tile : null;
  });
  return places.map((place) => ({ ...place, chips: snapshot.view.chips[place.seat] ?? 0 }));
}
