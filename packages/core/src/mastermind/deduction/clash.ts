import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/mastermind-steps";
import type { Fact } from "./facts.ts";
import { type Knowledge, NO, YES } from "./knowledge.ts";
import { sureWhites } from "./oneRow.ts";
import type { Clue } from "./rule.ts";
import { namesOf, placeName } from "./words.ts";

/** Why no code agrees with what is known. */
export interface Clash {
  readonly rows: readonly number[];
  readonly used: readonly Fact[];
  readonly shown: readonly Fact[];
  readonly sentence: Message;
}

export function findClash(known: Knowledge, clues: readonly Clue[]): Clash | null {
  for (const clue of clues) {
    const clash = clashWith(known, clue);
    if (clash !== null) return clash;
  }
  const { facts } = known;
  const place = facts.byPlace.findIndex((pegs) => known.count(pegs, NO) === pegs.length);
  if (place === -1) return null;
  const sentence = m.noColourLeft({ place: placeName(facts, place) });
  return { rows: [], used: [], shown: [], sentence };
}

function clashWith(known: Knowledge, clue: Clue): Clash | null {
  const { row, pegs, copies, missing, keys } = clue;
  const rows = [clue.index];
  const sums = [
    ["black", pegs, clue.black],
    ["key", copies, keys],
  ] as const;
  for (const [kind, facts, count] of sums) {
    if (known.count(facts, YES) > count) return tooMany(kind, count, known.those(facts, YES));
    if (facts.length - known.count(facts, NO) < count) {
      const sentence = m.tooFew({ row, kind, count });
      return { rows, used: known.those(facts, NO), shown: facts, sentence };
    }
  }
  if (known.count(copies, YES) > clue.white) {
    const whites = sureWhites(known, clue);
    if (whites.length > clue.white) return tooMany("white", clue.white, whites);
  }
  const lacks = pegs.length - keys;
  if (known.count(missing, YES) > lacks) {
    const used = known.those(missing, YES);
    const sentence = m.tooManyMissing({ row, count: keys, found: namesOf(known.facts, used) });
    return { rows, used, shown: copies, sentence };
  }
  if (missing.length - known.count(missing, NO) >= lacks) return null;
  const sentence = m.tooFewMissing({ row });
  return { rows, used: known.those(missing, NO), shown: copies, sentence };

  function tooMany(kind: "black" | "white" | "key", count: number, used: Fact[]): Clash {
    const sentence = m.tooMany({ row, kind, count, found: namesOf(known.facts, used) });
    return { rows, used, shown: used, sentence };
  }
}
