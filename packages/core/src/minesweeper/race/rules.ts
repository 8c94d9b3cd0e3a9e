import { m, t } from "@pegbox/messages/minesweeper-options";
import type { Reader } from "../../game.ts";
import { type GameOptions, parseRules } from "../../options.ts";
import { ok, refuse } from "../../result.ts";
import { OPTIONS, type Rules } from "../rules.ts";

export const RACERS = { least: 2, most: 8 } as const;

/** The board is always no-guess, so that luck decides nothing. */
export interface RaceRules extends Rules {
  readonly players: number;
}

const FIXED = { firstClick: "opening", noGuess: true } as const;
const UNOFFERED = { flag: undefined, words: undefined, longWords: null };

/** Whatever names a board for one player, and how many race on it. */
export const RACE_OPTIONS: GameOptions<RaceRules> = {
  ...OPTIONS,
  rules: {
    ...OPTIONS.rules,
    firstClick: { ...OPTIONS.rules.firstClick, ...UNOFFERED },
    noGuess: { ...OPTIONS.rules.noGuess, ...UNOFFERED, default: FIXED.noGuess },
    strict: { kind: "switch", default: false },
    players: {
      kind: "number",
      range: RACERS,
      default: RACERS.least,
      words: { label: t.players },
      outOfRange: m.playersRange,
    },
  },
  finish: ({ strict, ...rules }) =>
    strict ? refuse("strict", m.strictShared()) : ok({ ...rules, ...FIXED }),
};

/** @internal */
export const readRaceRules: Reader<RaceRules> = (data) => parseRules(RACE_OPTIONS, data);

/** @internal */
export function boardRules({ players: _, ...board }: RaceRules): Rules {
  return { ...board, ...FIXED };
}
