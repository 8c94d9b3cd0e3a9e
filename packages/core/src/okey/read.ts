import { m } from "@pegbox/messages/readers";
import * as z from "zod/mini";
import type { Reader } from "../game.ts";
import { parseRules } from "../options.ts";
import { readerOf } from "../reader.ts";
import { BOTS, type Bot, type Move } from "./move.ts";
import { OPTIONS, type Rules } from "./rules.ts";
import type { Setup } from "./state.ts";

export const readRules: Reader<Rules> = (data) => parseRules(OPTIONS, data);

export const readSetup: Reader<Setup> = readerOf(m.setup(), z.object({ seed: z.string() }));

export const readMove: Reader<Move> = readerOf(
  m.move(),
  z.discriminatedUnion("type", [
    z.object({ type: z.enum(["draw", "take", "show"]) }),
    z.object({ type: z.enum(["discard", "finish"]), tile: z.string().check(z.maxLength(200)) }),
  ]),
);

export const readBot: Reader<Bot> = readerOf(m.bot(), z.enum(BOTS));
