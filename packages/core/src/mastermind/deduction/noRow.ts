import { m } from "@pegbox/messages/mastermind-steps";
import { palette } from "../code.ts";
import type { Fact, Facts } from "./facts.ts";
import { NO, OPEN, YES } from "./knowledge.ts";
import { type Rule, sumRule } from "./rule.ts";
import { namesOf, placeName } from "./words.ts";

/** A place with one colour left holds it. */
export function placeRules(all: Facts): Rule[] {
  return all.byPlace.map((gains, place) =>
    sumRule([], { gains, total: 1 }, ({ left }) =>
      left.map(({ name }) => m.onlyColour({ colour: name, place: placeName(all, place) })),
    ),
  );
}

/** The arguments from how often colours are in the code, which read no row. */
export function countingRules(all: Facts): Rule[] {
  const { pegs } = all.board;
  return [
    ...[...palette(all.board)].map((colour) =>
      colourRule(all.pegsOf(colour), all.copiesOf(colour)),
    ),
    sumRule([], { losses: all.copies, total: -pegs }, ({ found, facts }) =>
      m.codeFull({ found: namesOf(all, found), facts }),
    ),
    sumRule([], { gains: all.copies, total: pegs }, ({ left, facts }) =>
      m.codeForced({ left: namesOf(all, left), facts }),
    ),
  ];
}

/** A colour has as many pegs as copies. */
function colourRule(pegs: readonly Fact[], copies: readonly Fact[]): Rule {
  const colour = pegs[0]?.name ?? "";
  return (known) => {
    const open = known.count(pegs, OPEN);
    if (open === 0) return null;
    const placed = known.count(pegs, YES);
    const least = known.count(copies, YES);
    const most = copies.length - known.count(copies, NO);
    const fills = least === placed + open;
    if (!fills && most !== placed) return null;
    const settled = known.those(pegs, OPEN);
    const used = fills ? copies.slice(least - 1, least) : copies.slice(most, most + 1);
    return {
      rows: [],
      used,
      yes: fills ? settled : [],
      no: fills ? [] : settled,
      shown: used,
      word: (facts) => [
        fills
          ? m.onlyPlaces({ colour, count: least, facts })
          : m.allPlaced({ colour, count: most, facts }),
      ],
    };
  };
}
