import { m } from "@pegbox/messages/readers";
import * as z from "zod/mini";
import type { Reader } from "../game.ts";
import { parseRules } from "../options.ts";
import { readerOf } from "../reader.ts";
import type { Setup } from "./field.ts";
import { type Bot, CELL_MOVES, type Move, RULINGS } from "./move.ts";
import { OPTIONS, type Rules } from "./rules.ts";

const cell = z.tuple([z.int(), z.int()]);
const stamps = {
  clock: z.optional(z.number().check(z.minimum(0))),
  wasted: z.optional(z.int().check(z.minimum(0))),
  auto: z.optional(z.boolean()),
};

export const readRules: Reader<Rules> = (data) => parseRules(OPTIONS, data);

const rows = z
  .array(z.string().check(z.regex(/^[.*]+$/)))
  .check(z.refine((all) => all.every((row) => row.length === all[0]?.length)));

const layout = z
  .object({ rows, start: z.nullable(cell) })
  .check(z.refine(({ rows, start }) => start === null || rows[start[0]]?.[start[1]] === "."));

export const readSetup: Reader<Setup> = readerOf(
  m.setup(),
  z.object({ seed: z.string(), layout: z.optional(layout) }),
);

const onCell = { type: z.enum(CELL_MOVES), cell, ...stamps };
const resign = z.object({ type: z.literal("resign"), ...stamps });
const judgement = { ruling: z.optional(z.enum(RULINGS)), layout: z.optional(rows) };

export const readMove: Reader<Move> = readerOf(
  m.move(),
  z.discriminatedUnion("type", [z.object({ ...onCell, ...judgement }), resign]),
);

/** A race is never strict, so its log takes no judgements. */
export const readRaceMove: Reader<Move> = readerOf(
  m.move(),
  z.discriminatedUnion("type", [z.object(onCell), resign]),
);

export const readBot: Reader<Bot> = readerOf(m.bot(), z.literal("solver"));
