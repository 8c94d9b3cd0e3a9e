import { createRandom, deriveSeed } from "@pegbox/core";
import { okey, seatAfter, type Tile } from "@pegbox/core/okey";
import { botMove } from "../../src/okey/bot.ts";
import { type Position, positionOf } from "../../src/okey/position.ts";
import { PLAYERS, playHand } from "./selfPlay.ts";

/** What a player knew when discarding, beside what was hidden or still to come. */
export interface Sample {
  readonly position: Position;
  readonly discard: Tile;
  readonly nextRack: readonly Tile[];
  /** What their next turn offered, if they had one. */
  readonly coming: { readonly offered: Tile; readonly stock: readonly Tile[] } | undefined;
  readonly won: boolean;
}

/** Every discard of some deals between medium bots, shuffled. */
export function sampleDeals(seed: string, deals: number): Sample[] {
  const samples = Array.from({ length: deals }, (_, deal) =>
    samplesOf(deriveSeed(seed, "deal", deal)),
  );
  return createRandom(seed).shuffled(samples.flat());
}

function samplesOf(seed: string): Sample[] {
  const { states, winner } = playHand(seed, (view, own) =>
    botMove({ view, bot: "medium", seed: own }),
  );
  return states.flatMap((state, at) => {
    const last = states[at + 1]?.last;
    if (last?.type !== "discard" || last.tile === null) return [];
    const { turn, racks } = state.hand;
    const later = states.slice(at + 1).find(({ hand }) => hand.turn === turn);
    const offered = later?.last?.tile;
    return {
      position: positionOf(okey.view(state, turn)),
      discard: last.tile,
      nextRack: racks[seatAfter(turn, PLAYERS)]!,
      coming:
        offered && later.hand.stock.length > 0 ? { offered, stock: later.hand.stock } : undefined,
      won: winner === turn,
    };
  });
}
