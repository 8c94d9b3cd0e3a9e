import { type GameRecord, type GameTypes, helpOf, type Meta, sha256Hex } from "@pegbox/core";

type AnyRecord = GameRecord<GameTypes>;

const BRANCH = /--[0-9a-f]{8}$/;
const LONGEST_ROOT = 54;

/** What the ids of a match and of all its branches share. */
export function rootOf(id: string): string {
  return id.replace(BRANCH, "").slice(0, LONGEST_ROOT);
}

/** A match as a list of steps: how it began, and then each move. */
function stepsOf({ rules, setup, seats, meta, moves }: AnyRecord): string[] {
  return [[rules, setup, seats, meta.startedAt], ...moves].map((step) => JSON.stringify(step));
}

function startsWith(steps: readonly string[], start: readonly string[]): boolean {
  return start.every((step, at) => step === steps[at]);
}

/**
 * The record to store so that `incoming` is among its relatives, or null if it is there already.
 * It has a relative's id if it carries that one on. `taken` holds every id in use under this root.
 */
export function merge(
  incoming: AnyRecord,
  relatives: readonly AnyRecord[],
  taken: ReadonlySet<string>,
): AnyRecord | null {
  if (taken.size === 0) return incoming;
  const steps = stepsOf(incoming);
  const known = relatives.map((record) => ({ record, steps: stepsOf(record) }));
  if (known.some((other) => other.steps.length > steps.length && startsWith(other.steps, steps))) {
    return null;
  }
  const [earlier] = known
    .filter((other) => startsWith(steps, other.steps))
    .sort((a, b) => b.steps.length - a.steps.length);
  if (earlier !== undefined) {
    const { id, meta } = earlier.record;
    const moreHelp = incoming.seats.some((_, seat) =>
      helpOf(incoming.meta, seat).some((kind) => !helpOf(meta, seat).includes(kind)),
    );
    if (earlier.steps.length === steps.length && !moreHelp) return null;
    return { ...incoming, id, meta: withHelpOf(meta, incoming) };
  }
  let { id } = incoming;
  while (taken.has(id)) id = `${rootOf(id)}--${sha256Hex(id + steps.join()).slice(0, 8)}`;
  return { ...incoming, id };
}

/** The record's meta, with the help that each seat took on another device too. */
function withHelpOf(other: Meta, { meta, seats }: AnyRecord): Meta {
  const help = [...new Set([...other.help, ...meta.help])];
  if (other.helpBySeat === undefined && meta.helpBySeat === undefined) return { ...meta, help };
  const helpBySeat = seats.map((_, seat) => [
    ...new Set([...helpOf(other, seat), ...helpOf(meta, seat)]),
  ]);
  return { ...meta, help, helpBySeat };
}
