import type { GameRecord } from "@pegbox/core";
import { ok, quote, type Result, refuse, unwrap } from "@pegbox/core";
import { type Minesweeper, minesweeper } from "@pegbox/core/minesweeper";
import { minesweeperRace } from "@pegbox/core/minesweeper/race";
import { type Replay, replayOf } from "@pegbox/core/minesweeper/replay";
import { say } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/minesweeper-review";
import { m as replays } from "@pegbox/messages/replays";
import { findById } from "../../../frame/history/findById.ts";
import { findSave } from "../../../frame/history/findSave.ts";
import { summarize } from "../../../frame/history/summarize.ts";
import { newestFirst, type Summary } from "../../../frame/history/summary.ts";
import { readPlayed } from "../../../frame/history/summaryIndex.ts";
import { formatMoment, tagsOf } from "../../../frame/history/summaryWords.ts";
import type { Store } from "../../../frame/store.ts";
import { boardTitle, minesweeperHistory, timeOf } from "../history/historyAdapter.ts";
import { ownRace, raceHistory } from "../history/race.ts";

/** A game to go over: a saved one, or one from a file. */
export interface Subject {
  readonly replay: Replay;
  /** Null for a file. */
  readonly id: string | null;
  /** Its result, its board, and who played it or when. */
  readonly about: readonly string[];
  /** False for a game that can still be played on, where a grade would be help. */
  readonly over: boolean;
}

export function fileSubject(replay: Replay): Subject {
  const { rules, outcome, clock, player, program } = replay;
  const result = t.fileResult({ outcome: outcome ?? "none", time: timeOf(clock) });
  const about = [result, say(boardTitle(rules)), player, program].filter((fact) => fact !== "");
  return { replay, id: null, about, over: true };
}

/** The saved game with this very id. A race is gone over as the player's own board. */
export async function savedSubject(store: Store, id: string): Promise<Result<Subject>> {
  const alone = await findSave(store, minesweeper, id);
  if (alone !== null) return ok(subjectOf(alone.record, summarize(minesweeperHistory, alone)));
  const race = await findSave(store, minesweeperRace, id);
  if (race !== null) return ok(subjectOf(ownRace(race.record), summarize(raceHistory, race)));
  return refuse("no-match", replays.noSuchMatch({ id: quote(id) }));
}

/** The finished game whose id starts with what was typed or, if nothing was, the latest. */
export async function findSubject(store: Store, typed?: string): Promise<Result<Subject>> {
  const lists = await Promise.all([
    readPlayed(store, minesweeperHistory),
    readPlayed(store, raceHistory),
  ]);
  const played = lists.flatMap<Summary>(({ summaries }) => summaries).sort(newestFirst);
  if (typed === undefined) {
    const latest = played.find(({ over }) => over);
    return latest ? savedSubject(store, latest.id) : refuse("no-match", m.noneFinished());
  }
  const found = findById(played, typed);
  if (!found.ok) return found;
  const { id, over } = found.value;
  return over ? savedSubject(store, id) : refuse("unfinished", m.unfinished());
}

function subjectOf(record: GameRecord<Minesweeper>, summary: Summary): Subject {
  const { id, result, rules, playedAt, over } = summary;
  const about = [result, rules, ...tagsOf(summary), formatMoment(playedAt)].map(say);
  return { replay: unwrap(replayOf(record)), id, about, over };
}
