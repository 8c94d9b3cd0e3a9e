import * as z from "zod/mini";
import type { Reader } from "../game.ts";
import { readerOf } from "../reader.ts";
import { type Bot, type Move, SETTERS, STRATEGIES } from "./move.ts";
import { makeRules, type Rules, type RulesChoice } from "./rules.ts";
import type { Setup } from "./state.ts";

const typed = z.string().check(z.maxLength(200));

const readChoice: Reader<RulesChoice> = readerOf(
  "set of rules",
  z.partial(
    z.object({
      preset: typed,
      pegs: z.number(),
      colours: z.number(),
      repeats: z.boolean(),
      digits: z.boolean(),
      turns: z.number(),
      games: z.number(),
    }),
  ),
);

/** Takes a preset's name, whole rules, or a preset with changes. */
export const readRules: Reader<Rules> = (data) => {
  const choice = readChoice(typeof data === "string" ? { preset: data } : data);
  return choice.ok ? makeRules(choice.value) : choice;
};

export const readSetup: Reader<Setup> = readerOf("setup", z.object({ seed: z.string() }));

export const readMove: Reader<Move> = readerOf(
  "move",
  z.discriminatedUnion("type", [
    z.object({ type: z.enum(["set", "show", "guess"]), code: typed }),
    z.object({ type: z.enum(["keep", "resign"]) }),
    z.object({ type: z.literal("answer"), feedback: typed }),
    z.object({ type: z.literal("mend"), row: z.int(), feedback: typed }),
  ]),
);

export const readBot: Reader<Bot> = readerOf(
  "computer player",
  z.object({ setter: z.enum(SETTERS), breaker: z.enum(STRATEGIES) }),
);
