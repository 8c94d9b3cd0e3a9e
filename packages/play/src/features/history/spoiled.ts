import type { GameTypes, Meta } from "@pegbox/core";
import { freshSeed } from "../../frame/fresh.ts";
import type { Save } from "../../frame/saves.ts";
import type { Store } from "../../frame/store.ts";

const SPOILED_FORMAT = 1;

export const OWN_LINK = "own-link";

/** Why the player may know a contest's answer. It is also the kind of help that playing it counts as. */
type Cause = typeof OWN_LINK | "played-before";

const collectionOf = (game: string): string => `${game}/spoiled`;

/** Has any later attempt at a daily or a challenge count as helped. `contest` is as `contestOf` gives it. */
export function spoil(store: Store, game: string, contest: string, cause: Cause): Promise<void> {
  return store.write(
    collectionOf(game),
    contest,
    JSON.stringify({ format: SPOILED_FORMAT, cause }),
  );
}

/** A new match as an attempt at a contest, with any help that it starts with. */
export async function asAttempt<T extends GameTypes>(
  store: Store,
  { record, state }: Save<T>,
  contest: string,
  facts: Partial<Meta>,
): Promise<Save<T>> {
  const text = await store.read(collectionOf(record.game), contest).catch(() => undefined);
  // Each attempt has an id of its own, so that a second window cannot overwrite a result.
  const id = `${contest}-${freshSeed().slice(0, 6)}`;
  const cause = text === undefined ? null : causeIn(text);
  const help = cause && { help: [cause], ...(cause === OWN_LINK && { ownLink: true }) };
  return { state, record: { ...record, id, meta: { ...record.meta, ...facts, ...help } } };
}

function causeIn(text: string): Cause {
  try {
    return JSON.parse(text).cause === OWN_LINK ? OWN_LINK : "played-before";
  } catch {
    return "played-before";
  }
}
