import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/mastermind-steps";
import { type Fact, type Facts, isPeg, without } from "./facts.ts";
import type { Knowledge } from "./knowledge.ts";

/** "first", "second", or "last". */
export function placeName({ board }: Facts, place: number): Message {
  return m.place({ place: place === board.pegs - 1 ? "last" : String(place + 1) });
}

/** "the red in first place", "red", "a second red". */
export function namesOf(facts: Facts, named: readonly Fact[]): Message[] {
  return named.map((fact) =>
    isPeg(fact)
      ? m.peg({ colour: fact.name, place: placeName(facts, fact.place) })
      : m.copy({ colour: fact.name, copy: fact.copy }),
  );
}

/** Says that facts are true and false in as few clauses as will do. */
export function clausesOf(known: Knowledge, yes: readonly Fact[], no: readonly Fact[]): Message[] {
  const { facts } = known;
  const placed = yes.filter(isPeg).sort((a, b) => a.place - b.place);
  const struck = no.filter(
    (fact) => isPeg(fact) && !placed.some((peg) => peg.place === fact.place),
  );
  const absent = no.filter((fact) => !isPeg(fact));
  const barred: Message[] = [];
  for (const colour of new Set(struck.map((fact) => fact.colour))) {
    const pegs = struck.filter((fact) => fact.colour === colour);
    const left = without(known.possible(facts.pegsOf(colour)), pegs);
    const name = pegs[0]?.name ?? colour;
    const places = (some: readonly Fact[]): Message[] =>
      some.map(({ place }) => placeName(facts, place));
    if (left.length >= pegs.length || pegs.length === 1) {
      barred.push(m.notAt({ colour: name, places: places(pegs) }));
    } else if (left.length > 0) barred.push(m.onlyAt({ colour: name, places: places(left) }));
    else absent.push(...facts.copiesOf(colour));
  }
  const present = yes.filter((fact) => !isPeg(fact));
  return [
    ...placed.map(({ name, place }) =>
      m.isAt({ digits: facts.inDigits, colour: name, place: placeName(facts, place) }),
    ),
    ...groupCopies(present, Math.max).map(({ copy, ...rest }) =>
      m.atLeast({ ...rest, times: copy }),
    ),
    ...barred,
    ...groupCopies(absent, Math.min).map(({ copy, ...rest }) =>
      m.atMost({ ...rest, times: copy - 1 }),
    ),
  ];
}

/** Keeps each colour's strongest fact, and puts together the colours whose facts are alike. */
function groupCopies(
  copies: readonly Fact[],
  strongest: (...copies: number[]) => number,
): { copy: number; colours: Fact["name"][]; count: number }[] {
  const kept = copies.filter(
    ({ colour, copy }) =>
      copy === strongest(...copies.flatMap((fact) => (fact.colour === colour ? fact.copy : []))),
  );
  return [...new Set(kept.map(({ copy }) => copy))]
    .sort((a, b) => a - b)
    .map((copy) => {
      const colours = kept.filter((fact) => fact.copy === copy).map(({ name }) => name);
      return { copy, colours, count: colours.length };
    });
}
