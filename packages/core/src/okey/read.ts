import * as z from "zod/mini";
import type { Reader } from "../game.ts";
import { readerOf } from "../reader.ts";
import { BOTS, type Bot, type Move } from "./move.ts";
import { makeRules, type Rules, type RulesChoice } from "./rules.ts";
import type { Setup } from "./state.ts";

/** A form's empty box is NaN, and `makeRules` answers that with the range. */
const count = z.union([z.number(), z.nan()]);

const readChoice: Reader<RulesChoice> = readerOf(
  "set of rules",
  z.partial(z.object({ players: count, startingScore: count, pairsOpenSafe: z.boolean() })),
);

export const readRules: Reader<Rules> = (data) => {
  const choice = readChoice(data);
  return choice.ok ? makeRules(choice.value) : choice;
};

export const readSetup: Reader<Setup> = readerOf("setup", z.object({ seed: z.string() }));

export const readMove: Reader<Move> = readerOf(
  "move",
  z.discriminatedUnion("type", [
    z.object({ type: z.enum(["draw", "take", "show"]) }),
    z.object({ type: z.enum(["discard", "finish"]), tile: z.string().check(z.maxLength(200)) }),
  ]),
);

export const readBot: Reader<Bot> = readerOf("computer player", z.enum(BOTS));
