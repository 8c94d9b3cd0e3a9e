import { m } from "@pegbox/messages/readers";
import * as z from "zod/mini";
import type { Reader } from "../game.ts";
import { parseRules } from "../options.ts";
import { readerOf } from "../reader.ts";
import { type Bot, type Move, SETTERS, STRATEGIES } from "./move.ts";
import { OPTIONS, type Rules } from "./rules.ts";
import type { Setup } from "./state.ts";

const typed = z.string().check(z.maxLength(200));

export const readRules: Reader<Rules> = (data) => parseRules(OPTIONS, data);

export const readSetup: Reader<Setup> = readerOf(m.setup(), z.object({ seed: z.string() }));

export const readMove: Reader<Move> = readerOf(
  m.move(),
  z.discriminatedUnion("type", [
    z.object({ type: z.enum(["set", "show", "guess"]), code: typed }),
    z.object({ type: z.enum(["keep", "resign"]) }),
    z.object({ type: z.literal("answer"), feedback: typed }),
    z.object({ type: z.literal("mend"), row: z.int(), feedback: typed }),
  ]),
);

export const readBot: Reader<Bot> = readerOf(
  m.bot(),
  z.object({ setter: z.enum(SETTERS), breaker: z.enum(STRATEGIES) }),
);
