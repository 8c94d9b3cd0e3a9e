import { m } from "@pegbox/messages/readers";
import * as z from "zod/mini";
import type { Reader } from "../game.ts";
import { TILES } from "../okey/tile.ts";
import { parseRules } from "../options.ts";
import { readerOf } from "../reader.ts";
import type { Move } from "./move.ts";
import { OPTIONS, RACK_SIZE, type Rules } from "./rules.ts";

/** Each step puts down a tile or more, and a turn can win back both okeys. */
const MOST_STEPS = RACK_SIZE + 2;

const tile = z.enum(TILES);
const meld = z.int().check(z.minimum(0));

const step = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("lay"),
    tiles: z.array(tile).check(z.maxLength(RACK_SIZE + 1)),
    kind: z.optional(z.enum(["run", "set"])),
  }),
  z.object({ type: z.literal("add"), meld, tile, end: z.optional(z.enum(["low", "high"])) }),
  z.object({ type: z.literal("swap"), meld, tile }),
]);

export const readRules: Reader<Rules> = (data) => parseRules(OPTIONS, data);

export const readMove: Reader<Move> = readerOf(
  m.move(),
  z.discriminatedUnion("type", [
    z.object({ type: z.literal("draw") }),
    z.object({
      type: z.literal("turn"),
      take: z._default(z.boolean(), false),
      steps: z._default(z.array(step).check(z.maxLength(MOST_STEPS)), []),
      discard: tile,
    }),
  ]),
);
