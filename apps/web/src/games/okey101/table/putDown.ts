import type { Okey101Screen } from "@pegbox/play/games/okey101/screen";

/** The place that is the bare cloth among the melds. */
export const MAT = "mat";

export function meldPlace(index: number, end: "low" | "high"): string {
  return `meld ${index} ${end}`;
}

/**
 * Does what a player means by putting a tile at this place. A tile of a group brings the group with
 * it, unless it goes to a meld that takes it: a full table has little bare cloth to aim at.
 */
export function putDown(screen: Okey101Screen, slot: number, place: string): void {
  const { rack, opened } = screen.snapshot();
  const [, index, end] = place.split(" ");
  const meld = index === undefined ? null : Number(index);
  const piece = rack?.[slot];
  const fits = opened ? (piece?.fits ?? []) : [];
  if (meld !== null && (fits.includes(meld) || !piece?.group)) {
    screen.addTo(meld, slot, end === "low" ? "low" : "high");
  } else if (fits.length > 0 && !piece?.group) screen.add(slot);
  else screen.lay(slot);
}
