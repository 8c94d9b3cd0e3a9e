import * as z from "zod/mini";
import type { Reader } from "../game.ts";
import { readerOf } from "../reader.ts";
import type { Setup } from "./field.ts";
import { type Bot, CELL_MOVES, type Move } from "./move.ts";
import { makePosition, type Position } from "./position.ts";
import { makeRules, type Rules, type RulesChoice } from "./rules.ts";

const name = z.string().check(z.maxLength(200));
const cell = z.tuple([z.int(), z.int()]);
const stamps = {
  clock: z.optional(z.number().check(z.minimum(0))),
  wasted: z.optional(z.int().check(z.minimum(0))),
  auto: z.optional(z.boolean()),
};

/** An empty box is NaN, or null in JSON. It is let through, for the rules to refuse with a range. */
export const typedNumber: z.ZodMiniType<number> = z
  .custom<number>((value) => value === null || typeof value === "number")
  .check(z.overwrite((value) => value ?? Number.NaN));

const readChoice: Reader<RulesChoice> = readerOf(
  "set of rules",
  z.partial(
    z.object({
      level: name,
      size: typedNumber,
      width: typedNumber,
      height: typedNumber,
      mines: typedNumber,
      firstClick: name,
      noGuess: z.boolean(),
    }),
  ),
);

/** Takes a level's name, whole rules, or a level with changes. */
export const readRules: Reader<Rules> = (data) => {
  const choice = readChoice(typeof data === "string" ? { level: data } : data);
  return choice.ok ? makeRules(choice.value) : choice;
};

const layout = z
  .object({ rows: z.array(z.string().check(z.regex(/^[.*]+$/))), start: z.nullable(cell) })
  .check(
    z.refine(({ rows }) => rows.every((row) => row.length === rows[0]?.length)),
    z.refine(({ rows, start }) => start === null || rows[start[0]]?.[start[1]] === "."),
  );

export const readSetup: Reader<Setup> = readerOf(
  "setup",
  z.object({ seed: z.string(), layout: z.optional(layout) }),
);

export const readMove: Reader<Move> = readerOf(
  "move",
  z.discriminatedUnion("type", [
    z.object({ type: z.enum(CELL_MOVES), cell, ...stamps }),
    z.object({ type: z.literal("resign"), ...stamps }),
  ]),
);

export const readBot: Reader<Bot> = readerOf("computer player", z.literal("solver"));

const readRequest: Reader<Position> = readerOf(
  "position",
  z.object({ rows: z.array(z.string()), mines: z.number() }),
);

export const readPosition: Reader<Position> = (data) => {
  const request = readRequest(data);
  return request.ok ? makePosition(request.value.rows, request.value.mines) : request;
};
