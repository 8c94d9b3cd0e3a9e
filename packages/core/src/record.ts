import { m } from "@pegbox/messages/record";
import * as z from "zod/mini";
import type { Game, GameTypes, Reader, Seat } from "./game.ts";
import { readerOf } from "./reader.ts";
import { messageOf, ok, RefusalError, type Result, refuse, unwrap } from "./result.ts";
import { printable, quote } from "./text.ts";

/** The format of a record, unless its game names a newer one for its rules. */
export const RECORD_FORMAT = 1;

export interface Player<T extends GameTypes> {
  readonly name: string;
  /** Absent for a person. */
  readonly bot?: T["bot"];
}

export interface RecordedMove<T extends GameTypes> {
  readonly seat: Seat;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly move: T["move"];
}

export interface Meta {
  readonly startedAt: number;
  /** The kinds of help that were used, such as "hint". */
  readonly help: readonly string[];
  /** Who took which. Read it with `helpOf`. */
  readonly helpBySeat?: readonly (readonly string[])[] | undefined;
  /** For a match played at an online table, the seat of the player who keeps this record. */
  readonly seat?: Seat | undefined;
  /** For a daily, its date as YYYY-MM-DD: the day it was asked for, whenever it ends. */
  readonly daily?: string | undefined;
  /** For a daily, the device's date when it was started. */
  readonly startedOn?: string | undefined;
  /** Whether the code or board came in a challenge link. */
  readonly challenge?: boolean | undefined;
  /** Whether that link was made on this device, by someone who knew the answer. */
  readonly ownLink?: boolean | undefined;
  /** Whether the player chose the seed, and so may have seen the match before. */
  readonly seeded?: boolean | undefined;
  /** At an online table, the people's seats for which a bot made the last move. */
  readonly standIns?: readonly Seat[] | undefined;
}

/** Everything that is needed to play a match over again, move by move. */
export interface GameRecord<T extends GameTypes> {
  readonly format: number;
  readonly id: string;
  readonly game: string;
  readonly rules: T["rules"];
  readonly setup: T["setup"];
  readonly seats: readonly Player<T>[];
  readonly moves: readonly RecordedMove<T>[];
  readonly meta: Meta;
}

const date = z.string().check(z.regex(/^\d{4}-\d\d-\d\d$/));

const readFormat: Reader<{ format: number; rules?: unknown }> = readerOf(
  m.record(),
  z.object({ format: z.int(), rules: z.optional(z.unknown()) }),
);

const readEnvelope: Reader<GameRecord<Unread>> = readerOf(
  m.record(),
  z.object({
    format: z.int().check(z.minimum(RECORD_FORMAT)),
    // Ids become file names.
    id: z.string().check(z.regex(/^[\w-]{1,64}$/)),
    game: z.string(),
    rules: z.unknown(),
    setup: z.looseObject({ seed: z.string() }),
    seats: z.array(z.object({ name: z.string(), bot: z.optional(z.unknown()) })),
    moves: z.array(z.object({ seat: z.int(), at: z.number(), move: z.unknown() })),
    meta: z.looseObject({
      startedAt: z.number(),
      help: z.array(z.string()),
      helpBySeat: z.optional(z.array(z.array(z.string()))),
      seat: z.optional(z.int()),
      daily: z.optional(date),
      startedOn: z.optional(date),
      challenge: z.optional(z.boolean()),
      ownLink: z.optional(z.boolean()),
      seeded: z.optional(z.boolean()),
      standIns: z.optional(z.array(z.int())),
    }),
  }),
);

/** A record's parts before its game has read them. */
type Unread = GameTypes;

/** The help that one seat took. Help that names no seat is charged to them all. @internal */
export function helpOf(
  { help, helpBySeat = [] }: Pick<Meta, "help" | "helpBySeat">,
  seat: Seat,
): string[] {
  const charged = helpBySeat.flat();
  return help.filter((kind) => helpBySeat[seat]?.includes(kind) || !charged.includes(kind));
}

/** Whether a person has moved or, where only bots play, anyone has. @internal */
export function isTouched<T extends GameTypes>({ seats, moves }: GameRecord<T>): boolean {
  return moves.some(({ seat }) => seats[seat]?.bot === undefined || isWatched({ seats }));
}

/** Whether only bots play. @internal */
export function isWatched<T extends GameTypes>({ seats }: Pick<GameRecord<T>, "seats">): boolean {
  return seats.every(({ bot }) => bot !== undefined);
}

/** The format in which a match under these rules is written, and the newest that is read. @internal */
export function recordFormatOf<T extends GameTypes>(game: Game<T>, rules: T["rules"]): number {
  return game.recordFormat?.(rules) ?? RECORD_FORMAT;
}

/** The text of a saved game, which `parseRecord` reads. */
export function formatRecord<T extends GameTypes>(record: GameRecord<T>): string {
  return `${JSON.stringify(record)}\n`;
}

/** Checks the shape of a record. Whether its moves are legal is for `replay` to say. */
export function parseRecord<T extends GameTypes>(
  game: Game<T>,
  text: string,
): Result<GameRecord<T>> {
  try {
    return readRecord(game, JSON.parse(text.replace(/^\uFEFF/, "")));
  } catch (error) {
    if (error instanceof SyntaxError) return refuse("malformed", m.notJson());
    throw error;
  }
}

/** As `parseRecord`, for JSON that has been parsed. */
export function readRecord<T extends GameTypes>(
  game: Game<T>,
  data: unknown,
): Result<GameRecord<T>> {
  try {
    return readParts(game, data);
  } catch (error) {
    if (error instanceof RefusalError) return { ok: false, error: error.refusal };
    throw error;
  }
}

function readParts<T extends GameTypes>(game: Game<T>, data: unknown): Result<GameRecord<T>> {
  const { format, rules: unread } = unwrap(readFormat(data));
  const read = game.read.rules(unread);
  if (format > (read.ok ? recordFormatOf(game, read.value) : RECORD_FORMAT)) {
    return refuse("newer-format", m.newerFormat({ format }));
  }
  const record = unwrap(readEnvelope(data));
  if (record.game !== game.name) {
    return refuse("other-game", m.otherGame({ found: quote(record.game), wanted: game.name }));
  }
  const rules = unwrap(read);
  if (record.seats.length !== game.seats(rules)) {
    return refuse("malformed", m.wrongPlayers());
  }
  return ok({
    ...record,
    rules,
    setup: unwrap(game.read.setup(record.setup)),
    seats: record.seats.map(({ name, bot }) => ({
      name: printable(name),
      ...(bot === undefined ? {} : { bot: unwrap(game.read.bot(bot)) }),
    })),
    moves: record.moves.map((entry) => ({ ...entry, move: unwrap(game.read.move(entry.move)) })),
  });
}

/** Loading takes the same path as playing, so a record can hold nothing that the rules forbid. */
export function replay<T extends GameTypes>(
  game: Game<T>,
  record: Pick<GameRecord<T>, "rules" | "setup" | "moves">,
): Result<T["state"]> {
  let state = game.start(record.rules, record.setup);
  for (const [index, { seat, move }] of record.moves.entries()) {
    const played = game.play(state, seat, move);
    if (!played.ok) {
      return refuse(
        "illegal-move",
        m.illegalMove({ number: index + 1, why: messageOf(played.error) }),
      );
    }
    state = played.value;
  }
  return ok(state);
}
