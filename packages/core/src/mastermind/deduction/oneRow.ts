import { m } from "@pegbox/messages/mastermind-steps";
import { type Fact, type Facts, without } from "./facts.ts";
import { type Knowledge, NO, OPEN, YES } from "./knowledge.ts";
import { type Clue, type Rule, sumRule } from "./rule.ts";
import { namesOf } from "./words.ts";

/** The arguments from a single row, the most obvious first. */
export function oneRowRules(facts: Facts, clues: readonly Clue[]): Rule[] {
  const { pegs } = facts.board;
  const each = (rule: typeof keysFound, wanted = (_: Clue): boolean => true): Rule[] =>
    clues.filter(wanted).map((clue) => rule(facts, clue));
  return [
    ...each(blacksForced, ({ black }) => black === pegs),
    ...each(keysFound, ({ keys }) => keys === 0),
    ...each(allKeys, ({ keys }) => keys === pegs),
    ...each(blacksFound, ({ black }) => black === 0),
    ...each(blacksForced, ({ black }) => black > 0 && black < pegs),
    ...each(keysFound, ({ keys }) => keys > 0 && keys < pegs),
    ...each(blacksFound, ({ black }) => black > 0),
    ...each(whitesFound, ({ white }) => white === 0),
    ...each(keysForced, ({ keys }) => keys > 0 && keys < pegs),
    ...each(whitesFound, ({ white }) => white > 0),
    ...each(missingFound, ({ keys }) => keys > 0 && keys < pegs),
    ...each(missingForced, ({ keys }) => keys > 0 && keys < pegs),
  ];
}

function blacksFound(all: Facts, clue: Clue): Rule {
  const { row, black: count } = clue;
  return sumRule([clue], { losses: clue.pegs, total: -count }, ({ found, facts }) =>
    count === 0
      ? m.noBlack({ row, facts })
      : m.blacksFound({ row, count, found: namesOf(all, found), facts }),
  );
}

function blacksForced(all: Facts, clue: Clue): Rule {
  const { row, black: count } = clue;
  return sumRule([clue], { gains: clue.pegs, total: count }, ({ left, facts }) =>
    count === all.board.pegs
      ? m.allBlack({ row })
      : m.blacksForced({ row, count, left: namesOf(all, left), facts }),
  );
}

function keysFound(all: Facts, clue: Clue): Rule {
  const { row, keys: count } = clue;
  return sumRule([clue], { losses: clue.copies, total: -count }, ({ found, facts }) =>
    count === 0
      ? m.noKeys({ row, facts })
      : m.keysFound({ row, count, found: namesOf(all, found), facts }),
  );
}

function keysForced(all: Facts, clue: Clue): Rule {
  const { row, keys: count } = clue;
  return sumRule([clue], { gains: clue.copies, total: count }, ({ left, facts }) =>
    m.keysForced({ row, count, left: namesOf(all, left), facts }),
  );
}

function allKeys(_: Facts, clue: Clue): Rule {
  return sumRule([clue], { gains: clue.copies, losses: clue.missing, total: clue.keys }, () =>
    m.allKeys({ row: clue.row }),
  );
}

function missingFound(all: Facts, clue: Clue): Rule {
  const { row, keys } = clue;
  const count = all.board.pegs - keys;
  const rule = sumRule([clue], { losses: clue.missing, total: -count }, ({ found, facts }) =>
    m.missingFound({ row, keys, count, found: namesOf(all, found), facts }),
  );
  return showing(clue.copies, rule);
}

function missingForced(all: Facts, clue: Clue): Rule {
  const { row, keys } = clue;
  const count = all.board.pegs - keys;
  const rule = sumRule([clue], { gains: clue.missing, total: count }, ({ left, facts }) =>
    m.missingForced({ row, keys, count, left: namesOf(all, left), facts }),
  );
  return showing(clue.copies, rule);
}

/** Lights these as well, for an argument about what is not in its rows. */
export function showing(shown: readonly Fact[], rule: Rule): Rule {
  return (known) => {
    const finding = rule(known);
    return finding && { ...finding, shown: [...finding.shown, ...shown] };
  };
}

/** The copies that are in the code but cannot all be in place in this row: each earns a white. */
export function sureWhites(known: Knowledge, { copies, pegs }: Clue): Fact[] {
  return copies.filter(
    (fact) =>
      known.truthOf(fact) === YES &&
      fact.copy >
        pegs.filter((peg) => peg.colour === fact.colour && known.truthOf(peg) !== NO).length,
  );
}

/** Once the white pegs are accounted for, no other colour of the row may earn one. */
function whitesFound(all: Facts, clue: Clue): Rule {
  const { row, white: count } = clue;
  const { repeats } = all.board;
  const colours = [...new Set(clue.pegs.map(({ colour }) => colour))].map((colour) => {
    const own = clue.pegs.filter((peg) => peg.colour === colour);
    return { colour, own, elsewhere: without(all.pegsOf(colour), own) };
  });
  return (known) => {
    if (known.count(clue.copies, YES) < count) return null;
    const found = sureWhites(known, clue);
    if (found.length !== count) return null;
    // With repeats, a colour that is right wherever the row has it may stand elsewhere too.
    const bound = colours.filter(
      ({ colour, own, elsewhere }) =>
        known.count(elsewhere, OPEN) > 0 &&
        (!repeats || known.count(own, NO) > 0) &&
        !found.some((fact) => fact.colour === colour),
    );
    if (bound.length === 0) return null;
    return {
      rows: [clue.index],
      used: found,
      yes: [],
      no: bound.flatMap(({ elsewhere }) => known.those(elsewhere, OPEN)),
      shown: [...found, ...bound.flatMap(({ own }) => own)],
      word: (facts) => [
        count === 0
          ? m.noWhite({ row, repeats, facts })
          : m.whitesFound({ row, count, repeats, found: namesOf(all, found), facts }),
      ],
    };
  };
}
