import { m } from "@pegbox/messages/readers";
import * as z from "zod/mini";
import type { Reader } from "../game.ts";
import { parseRules } from "../options.ts";
import { readerOf } from "../reader.ts";
import type { Setup } from "./field.ts";
import { type Bot, CELL_MOVES, type Move } from "./move.ts";
import { OPTIONS, type Rules } from "./rules.ts";

const cell = z.tuple([z.int(), z.int()]);
const stamps = {
  clock: z.optional(z.number().check(z.minimum(0))),
  wasted: z.optional(z.int().check(z.minimum(0))),
  auto: z.optional(z.boolean()),
};

export const readRules: Reader<Rules> = (data) => parseRules(OPTIONS, data);

const layout = z
  .object({ rows: z.array(z.string().check(z.regex(/^[.*]+$/))), start: z.nullable(cell) })
  .check(
    z.refine(({ rows }) => rows.every((row) => row.length === rows[0]?.length)),
    z.refine(({ rows, start }) => start === null || rows[start[0]]?.[start[1]] === "."),
  );

export const readSetup: Reader<Setup> = readerOf(
  m.setup(),
  z.object({ seed: z.string(), layout: z.optional(layout) }),
);

export const readMove: Reader<Move> = readerOf(
  m.move(),
  z.discriminatedUnion("type", [
    z.object({ type: z.enum(CELL_MOVES), cell, ...stamps }),
    z.object({ type: z.literal("resign"), ...stamps }),
  ]),
);

export const readBot: Reader<Bot> = readerOf(m.bot(), z.literal("solver"));
