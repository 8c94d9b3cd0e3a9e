import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/mastermind-steps";
import { type Fact, type Facts, without } from "./facts.ts";
import { NO, OPEN } from "./knowledge.ts";
import { showing } from "./oneRow.ts";
import { type Clue, type Rule, sumRule } from "./rule.ts";
import { namesOf, placeName } from "./words.ts";

type Comparison = (all: Facts, a: Clue, b: Clue) => Rule[];

/** The arguments that set two rows side by side, the most obvious first. */
export function twoRowRules(all: Facts, clues: readonly Clue[]): Rule[] {
  const pairs = clues.flatMap((a) => clues.slice(a.index + 1).map((b) => [a, b] as const));
  const each = (compare: Comparison): Rule[] => pairs.flatMap(([a, b]) => compare(all, a, b));
  const bothWays = (compare: Comparison): Rule[] =>
    each((_, a, b) => [...compare(all, a, b), ...compare(all, b, a)]);
  return [
    ...each(onePlaceApart),
    ...bothWays(keysApart),
    ...each(keysTogether),
    ...bothWays(blacksApart),
    ...each(blacksTogether),
  ];
}

function numbers(a: Clue, b: Clue): number[] {
  return [a.row, b.row].sort((x, y) => x - y);
}

/** The parameters that name what is left to gain, and what is found already. */
function named(
  all: Facts,
  left: readonly Fact[],
  found: readonly Fact[],
): { left: Message[]; leftCount: number; found: Message[]; foundCount: number } {
  return {
    left: namesOf(all, left),
    leftCount: left.length,
    found: namesOf(all, found),
    foundCount: found.length,
  };
}

function onePlaceApart(all: Facts, a: Clue, b: Clue): Rule[] {
  const [more, fewer] = a.black < b.black ? [b, a] : [a, b];
  const [gains, losses] = [without(more.pegs, fewer.pegs), without(fewer.pegs, more.pegs)];
  if (gains[0] === undefined || gains.length > 1) return [];
  const where = { rows: numbers(a, b), place: placeName(all, gains[0].place) };
  // The two pegs cannot both be right, so with as many blacks neither is.
  const rule =
    a.black === b.black
      ? sumRule([a, b], { losses: [...gains, ...losses], total: 0 }, ({ facts }) =>
          m.sameBlacks({ ...where, facts }),
        )
      : sumRule([a, b], { gains, total: 1 }, ({ facts }) =>
          m.oneMoreBlack({ ...where, row: more.row, facts }),
        );
  return [showing([...gains, ...losses], rule)];
}

function blacksApart(all: Facts, a: Clue, b: Clue): Rule[] {
  const [gains, losses] = [without(a.pegs, b.pegs), without(b.pegs, a.pegs)];
  if (gains.length < 2 || gains.length === all.board.pegs) return [];
  const total = a.black - b.black;
  const rule = sumRule([a, b], { gains, losses, total }, ({ left, found, facts }) => [
    m.blacksDiffer({
      rows: numbers(a, b),
      places: gains.map(({ place }) => placeName(all, place)),
      lead: Math.abs(total),
      leader: total > 0 ? a.row : b.row,
    }),
    m.blacksMakeUp({ ...named(all, left, found), row: a.row, other: b.row, facts }),
  ]);
  return [showing([...gains, ...losses], rule)];
}

function keysApart(all: Facts, a: Clue, b: Clue): Rule[] {
  const [gains, losses] = [without(a.copies, b.copies), without(b.copies, a.copies)];
  if (gains.length === 0 || gains.length === all.board.pegs) return [];
  const total = a.keys - b.keys;
  const rule = sumRule([a, b], { gains, losses, total }, ({ left, found, facts }) => {
    const rows = { row: a.row, other: b.row };
    const swap = { ...rows, gained: namesOf(all, gains), lost: namesOf(all, losses) };
    if (total === gains.length) return m.keysSwap({ ...swap, count: total, facts });
    return [
      m.keysDiffer({ ...swap, lead: Math.abs(total), leader: total > 0 ? a.row : b.row }),
      m.keysMakeUp({ ...named(all, left, found), ...rows, facts }),
    ];
  });
  return [showing([...gains, ...losses], rule)];
}

/** Two rows' key pegs count the whole code, less what is in neither, and twice what is in both. */
function keysTogether(all: Facts, a: Clue, b: Clue): Rule[] {
  const both = without(a.copies, b.missing);
  const neither = without(a.missing, b.copies);
  const count = a.keys + b.keys;
  const total = count - all.board.pegs;
  const rows = numbers(a, b);
  return [
    sumRule([a, b], { gains: both, losses: neither, total }, ({ left, found, facts }) =>
      m.keysCover({ ...named(all, left, found), rows, count, facts }),
    ),
    sumRule([a, b], { gains: neither, losses: both, total: -total }, ({ left, found, facts }) =>
      m.keysFallShort({ ...named(all, left, found), rows, count, facts }),
    ),
  ].map((rule) => showing([...a.copies, ...b.copies], rule));
}

/** When two rows' blacks need every place that could earn one, each holds a peg of theirs. */
function blacksTogether(all: Facts, a: Clue, b: Clue): Rule[] {
  const count = a.black + b.black;
  if (a.black === 0 || b.black === 0) return [];
  const shared = a.pegs.filter((peg) => b.pegs.includes(peg));
  const pegs = [...a.pegs, ...b.pegs];
  const rule: Rule = (known) => {
    if (known.count(shared, NO) < shared.length) return null;
    const shown = known.possible(pegs);
    const places = [...new Set(shown.map(({ place }) => place))].sort((x, y) => x - y);
    if (places.length !== count) return null;
    const others = places.flatMap((place) => without(all.byPlace[place] ?? [], pegs));
    const no = known.those(others, OPEN);
    if (no.length === 0) return null;
    const choices = places
      .filter((place) => no.some((fact) => fact.place === place))
      .map((place) =>
        m.oneOf({
          digits: all.inDigits,
          place: placeName(all, place),
          colours: shown.filter((fact) => fact.place === place).map(({ name }) => name),
        }),
      );
    const word = (): Message[] => [m.blacksShared({ rows: numbers(a, b), count, facts: choices })];
    return { rows: [a.index, b.index], used: [], yes: [], no, shown, word };
  };
  return [rule];
}
