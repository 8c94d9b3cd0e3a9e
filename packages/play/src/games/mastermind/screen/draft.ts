import { ok, type Result, refuse } from "@pegbox/core";
import {
  type Board,
  type Code,
  type Colour,
  palette,
  repeatMessage,
} from "@pegbox/core/mastermind";
import { m } from "@pegbox/messages/mastermind-screen";

/** The row being put together. */
export interface Draft {
  readonly pegs: readonly (Colour | null)[];
  /** A held peg stays for the next row. */
  readonly held: readonly boolean[];
  /** One past the last place once the row has been typed to its end. */
  readonly cursor: number;
}

export function emptyDraft({ pegs }: Board): Draft {
  return { pegs: Array(pegs).fill(null), held: Array(pegs).fill(false), cursor: 0 };
}

export function draftOf(code: Code, before: Draft): Draft {
  const held = before.held.map((was, place) => was && before.pegs[place] === code[place]);
  return { pegs: [...code], held, cursor: 0 };
}

/** The start of the next row: only the held pegs. */
export function carryOver({ pegs, held }: Draft): Draft {
  const kept = pegs.map((peg, place) => (held[place] ? peg : null));
  return { pegs: kept, held, cursor: Math.max(kept.indexOf(null), 0) };
}

export function codeOf({ pegs }: Draft): Code | null {
  return pegs.includes(null) ? null : pegs.join("");
}

/** Puts a peg at the cursor, or in the place given, and moves on. */
export function placePeg(board: Board, draft: Draft, colour: Colour, at?: number): Result<Draft> {
  const place = at ?? draft.cursor;
  if (place >= board.pegs) return refuse("row-full", m.rowFull());
  const twin = board.repeats ? -1 : draft.pegs.indexOf(colour);
  let next = draft;
  if (twin !== -1 && twin !== place) {
    // Typing over an earlier row reorders it, so a twin that is still ahead changes places.
    if (twin < place || draft.held[twin] || draft.pegs[place] === null) {
      return refuse("repeated-colour", repeatMessage(board, colour));
    }
    next = swapPegs(draft, twin, place);
  }
  const pegs = next.pegs.with(place, colour);
  const hole = pegs.indexOf(null, place) === -1 ? pegs.indexOf(null) : pegs.indexOf(null, place);
  const free = next.held.indexOf(false, place + 1);
  const cursor = hole !== -1 ? hole : free !== -1 ? free : board.pegs;
  return ok({ pegs, held: next.held.with(place, false), cursor });
}

export function swapPegs(draft: Draft, from: number, to: number): Draft {
  const pegs = draft.pegs.with(to, draft.pegs[from] ?? null).with(from, draft.pegs[to] ?? null);
  return { ...draft, pegs, held: draft.held.with(from, false).with(to, false) };
}

export function removePeg(draft: Draft, place: number): Draft {
  return { pegs: draft.pegs.with(place, null), held: draft.held.with(place, false), cursor: place };
}

/** Takes out the peg at the cursor or, from an empty hole, the last one before it that is not held. */
export function backspace(draft: Draft): Draft {
  const place = draft.pegs.findLastIndex(
    (peg, at) => peg !== null && (at === draft.cursor || (at < draft.cursor && !draft.held[at])),
  );
  return place === -1 ? draft : removePeg(draft, place);
}

export function moveCursor(draft: Draft, step: number): Draft {
  return { ...draft, cursor: Math.max(0, Math.min(draft.cursor + step, draft.pegs.length - 1)) };
}

/** Steps the peg at the cursor through the colours that could stand there. */
export function cycleColour(board: Board, draft: Draft, step: 1 | -1): Draft {
  const { cursor } = moveCursor(draft, 0);
  const current = draft.pegs[cursor] ?? null;
  const choices = [...palette(board)].filter(
    (colour) => board.repeats || colour === current || !draft.pegs.includes(colour),
  );
  const index = current === null ? Math.min(step, 0) : choices.indexOf(current) + step;
  const colour = choices.at(index % choices.length) ?? null;
  return { ...removePeg(draft, cursor), pegs: draft.pegs.with(cursor, colour) };
}

/** Holds or frees the peg in a place or, with none there, the last one before it. */
export function toggleHold(draft: Draft, at: number = draft.cursor): Draft {
  const place = draft.pegs.findLastIndex((peg, index) => peg !== null && index <= at);
  return place === -1 ? draft : { ...draft, held: draft.held.with(place, !draft.held[place]) };
}

/** Fills the empty holes: with the peg before where colours may repeat, or else with unused colours. */
export function fillRow(board: Board, draft: Draft, ruledOut: (colour: Colour) => boolean): Draft {
  const colours = [...palette(board)].sort((a, b) => Number(ruledOut(a)) - Number(ruledOut(b)));
  const pegs = [...draft.pegs];
  for (const place of pegs.keys()) {
    const repeated = board.repeats ? (pegs[place - 1] ?? pegs.find((peg) => peg !== null)) : null;
    pegs[place] ??= repeated ?? colours.find((colour) => !pegs.includes(colour)) ?? null;
  }
  return { ...draft, pegs, cursor: board.pegs };
}
