import { formatRecord, ok, type Result, refuse, replay as replayRecord } from "@pegbox/core";
import { type Minesweeper, minesweeper } from "@pegbox/core/minesweeper";
import type { Replay } from "@pegbox/core/minesweeper/replay";
import { m } from "@pegbox/messages/minesweeper-review";
import { collectionsOf } from "../../../frame/collections.ts";
import { reasonOf } from "../../../frame/jobRunner.ts";
import { newMatch } from "../../../frame/localMatch.ts";
import type { Save } from "../../../frame/saves.ts";
import type { Store } from "../../../frame/store.ts";
import { KNOWN_BOARD, matchOn } from "../match.ts";

/**
 * A new game that stands where a replay did after so many moves, or just before its end. It counts
 * as played on a known board, and so sets no records.
 */
export function practiceFrom(replay: Replay, step: number): Result<Save<Minesweeper>> {
  const fresh = matchLike(replay);
  if (!fresh.ok) return fresh;
  const { meta } = fresh.value.record;
  const playable = replay.moves.length - (replay.outcome === null ? 0 : 1);
  const record = {
    ...fresh.value.record,
    moves: replay.moves
      .slice(0, Math.min(step, playable))
      .map((move) => ({ seat: 0, at: meta.startedAt, move })),
    meta: { ...meta, help: [KNOWN_BOARD] },
  };
  const state = replayRecord(minesweeper, record);
  return state.ok ? ok({ record, state: state.value }) : state;
}

/** A strict game has no one layout: its seed lays the first, and its moves carry the rest. */
function matchLike({ rules, setup, layout }: Replay): Result<Save<Minesweeper>> {
  if (rules.strict) return ok(newMatch(minesweeper, { rules, setup, seats: [{ name: "You" }] }));
  const mines = layout ?? setup.layout;
  return mines === undefined ? refuse("no-board", m.noBoard()) : matchOn(mines, rules);
}

/** Stores a practice game for another page to open, and gives its id. */
export async function keepPractice(
  store: Store,
  { record }: Save<Minesweeper>,
): Promise<Result<string>> {
  try {
    await store.write(collectionsOf(record.game).open, record.id, formatRecord(record));
    return ok(record.id);
  } catch (error) {
    return refuse("unwritable", m.notKept({ why: reasonOf(error) }));
  }
}
