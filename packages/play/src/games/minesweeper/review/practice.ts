import { formatRecord, ok, type Result, refuse, replay as replayRecord } from "@pegbox/core";
import { type Minesweeper, type Move, minesweeper } from "@pegbox/core/minesweeper";
import type { Replay } from "@pegbox/core/minesweeper/replay";
import { m } from "@pegbox/messages/minesweeper-review";
import { collectionsOf } from "../../../frame/collections.ts";
import { reasonOf } from "../../../frame/jobRunner.ts";
import type { Save } from "../../../frame/saves.ts";
import type { Store } from "../../../frame/store.ts";
import { matchOn } from "../match.ts";

/**
 * A new game that stands where a replay did after so many moves, or just before its end. It is on
 * a known board, and so sets no records. A strict game goes on under the ordinary rules, with the
 * mines where they came to rest.
 */
export function practiceFrom(replay: Replay, step: number): Result<Save<Minesweeper>> {
  const layout = replay.layout ?? replay.setup.layout;
  if (layout === undefined) return refuse("no-board", m.noBoard());
  const fresh = matchOn(layout, replay.rules);
  if (!fresh.ok) return fresh;
  const playable = replay.moves.length - (replay.outcome === null ? 0 : 1);
  const at = fresh.value.record.meta.startedAt;
  const moves = replay.moves.slice(0, Math.min(step, playable)).flatMap((made) => {
    if (made.type === "resign") return [];
    const move: Move = { type: made.type, cell: made.cell, clock: made.clock, wasted: made.wasted };
    return [{ seat: 0, at, move }];
  });
  const record = { ...fresh.value.record, moves };
  const state = replayRecord(minesweeper, record);
  return state.ok ? ok({ record, state: state.value }) : state;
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
