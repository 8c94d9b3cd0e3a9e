import * as z from "zod/mini";
import type { Reader } from "../../game.ts";
import { readerOf } from "../../reader.ts";
import { ok, refuse } from "../../result.ts";
import { readRules, typedNumber } from "../read.ts";
import type { Rules } from "../rules.ts";

export const RACERS = { least: 2, most: 8 } as const;

/** The board is always no-guess, so that luck decides nothing. */
export interface RaceRules extends Rules {
  readonly players: number;
}

const readPlayers: Reader<{ players?: number | undefined }> = readerOf(
  "set of rules",
  z.object({ players: z.optional(typedNumber) }),
);

/** Takes whatever names a board for one player, with `players`, which is 2 by default. */
export const readRaceRules: Reader<RaceRules> = (data) => {
  const board = readRules(data);
  if (!board.ok) return board;
  const asked = readPlayers(typeof data === "string" ? {} : data);
  if (!asked.ok) return asked;
  const { players = RACERS.least } = asked.value;
  if (!Number.isInteger(players) || players < RACERS.least || players > RACERS.most) {
    const range = `${RACERS.least} to ${RACERS.most}`;
    if (Number.isNaN(players)) return refuse("out-of-range", `A race is for ${range} players.`);
    return refuse("out-of-range", `A race is for ${range} players, not ${players}.`);
  }
  return ok({ ...board.value, firstClick: "opening", noGuess: true, players });
};

export function boardRules({ width, height, mines }: RaceRules): Rules {
  return { width, height, mines, firstClick: "opening", noGuess: true };
}
