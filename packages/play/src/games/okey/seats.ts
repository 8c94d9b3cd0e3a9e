// Who sits at a table on this device, in Okey and Okey 101 alike.
import { type GameTypes, type Reader, readerOf } from "@pegbox/core";
import { BOTS, type Bot } from "@pegbox/core/okey";
import { m } from "@pegbox/messages/options";
import * as z from "zod/mini";
import type { Save } from "../../frame/saves.ts";

export const SITTERS = ["human", ...BOTS] as const;

export type Sitter = Bot | "human";

export interface Seating {
  /** In order of play. */
  readonly seats: readonly Sitter[];
}

/** A player of either game. */
interface Seated {
  readonly name: string;
  readonly bot?: Bot;
}

/** One person, who starts, and three bots. */
export function against(bot: Bot): Sitter[] {
  return ["human", bot, bot, bot];
}

/** Keeps the other fields, for the game to read its rules from. */
export const readSeating: Reader<Seating> = readerOf(
  m.choice(),
  z.looseObject({ seats: z.array(z.enum(SITTERS)) }),
);

export function sittersOf(players: readonly Seated[]): Sitter[] {
  return players.map(({ bot }) => bot ?? "human");
}

export function playersFor({ seats }: Seating): Seated[] {
  const alone = seats.filter((sitter) => sitter === "human").length === 1;
  let [people, bots] = [0, 0];
  return seats.map((sitter) =>
    sitter === "human"
      ? { name: alone ? "You" : `Player ${++people}` }
      : { name: `Bot ${++bots}`, bot: sitter },
  );
}

/** A new match, marked from the start as played with a kind of help. */
export function withHelp<T extends GameTypes>({ record, state }: Save<T>, kind: string): Save<T> {
  return { state, record: { ...record, meta: { ...record.meta, help: [kind] } } };
}
