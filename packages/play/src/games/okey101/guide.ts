import { unwrap } from "@pegbox/core";
import type { Okey101 } from "@pegbox/core/okey101";
import type { Save } from "../../frame/saves.ts";
import { against, withHelp } from "../okey/seats.ts";
import { GUIDE } from "../okey/tileGame.ts";
import { DEFAULT_CHOICE, newOkey101Match } from "./choice.ts";

/** Deals a rack that opens with a taken discard, and goes on to add, swap and win. */
const GUIDE_SEED = "guide-2539";

/** An ordinary match against easy bots, whose first hand is short and is explained move by move. */
export function newGuidedMatch(): Save<Okey101> {
  const choice = { ...DEFAULT_CHOICE, seats: against("easy") };
  return withHelp(unwrap(newOkey101Match(choice, GUIDE_SEED)), GUIDE);
}
