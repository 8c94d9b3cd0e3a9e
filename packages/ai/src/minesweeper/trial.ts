import { deriveSeed, ok, type Result } from "@pegbox/core";
import { newField, playField, type Rules, viewField } from "@pegbox/core/minesweeper";
import { generate } from "@pegbox/core/minesweeper/solver";
import { nextMoves } from "./autoplayer.ts";

export interface Tally {
  readonly games: number;
  readonly wins: number;
}

/** Plays the games numbered `from` up to `to` of a seed's series, so that ranges add up. */
export function playGames(rules: Rules, seed: string, from: number, to: number): Result<Tally> {
  let wins = 0;
  for (let game = from; game < to; game++) {
    const own = deriveSeed(seed, "game", game);
    const layout = rules.noGuess ? generate(rules, own) : ok(undefined);
    if (!layout.ok) return layout;
    let field = newField(rules, { seed: own, layout: layout.value });
    while (field.ending === null) {
      for (const move of nextMoves(viewField(field))) {
        const played = playField(field, move);
        if (played.ok) field = played.value;
      }
    }
    if (field.ending.outcome === "won") wins++;
  }
  return ok({ games: to - from, wins });
}

/** A share of games won, with Wilson's 95% interval. */
export interface WinRate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.959964;

export function winRate({ games, wins }: Tally): WinRate {
  if (games === 0) return { rate: 0, low: 0, high: 1 };
  const centre = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const reach = (Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4)) / (games + Z ** 2);
  return {
    rate: wins / games,
    low: Math.max(0, centre - reach),
    high: Math.min(1, centre + reach),
  };
}
