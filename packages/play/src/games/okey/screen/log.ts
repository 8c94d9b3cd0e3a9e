import type { Seat } from "@pegbox/core";
import {
  type HandResult,
  type LastMove,
  type Okey,
  SHOW_POINTS,
  type Tile,
} from "@pegbox/core/okey";
import { type Message, say } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/okey-screen";
import { t as words } from "@pegbox/messages/okey-words";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import type { LogEntry, ScoreChange } from "../logEntry.ts";
import {
  dealMessage,
  headlineOf,
  isOwn,
  moveMessage,
  playerName,
  reckoningOf,
  subjectOf,
} from "../words.ts";

type Snapshot = MatchSnapshot<Okey>;

/**
 * Oldest first: how each finished hand was scored, and then this hand turn by turn. Scores are
 * explained from the view, so none is missed for having changed while the screen was closed.
 */
export function logOf(snapshot: Snapshot, moves: readonly LastMove[]): LogEntry[] {
  const { view } = snapshot;
  const past = view.results.flatMap((result) => handEntries(snapshot, result));
  if (view.step === "over") return past;
  const twin = twinEntries(snapshot, view.hand, view);
  const turns = moves.flatMap((move, at): LogEntry[] => {
    if (move.type === "show") return twin;
    if (move.type !== "discard" && moves[at + 1]?.seat === move.seat) return [];
    const before = moves[at - 1];
    return [
      {
        kind: "move",
        text: say(turnMessage(snapshot, before?.type === "show" ? undefined : before, move)),
      },
    ];
  });
  const unseen = moves.some(({ type }) => type === "show") ? [] : twin;
  return [...past, { kind: "deal", text: say(dealMessage(snapshot)) }, ...unseen, ...turns];
}

/** This hand's moves, for a screen that did not see them made but can look back. */
export function recallMoves(
  snapshot: Snapshot,
  viewAfter: (moves: number) => Okey["view"],
): LastMove[] {
  const moves: LastMove[] = [];
  for (let made = snapshot.moves; made > 0; made--) {
    const { last, drawn } = viewAfter(made);
    if (last === null || last.endedHand) break;
    moves.unshift(
      last.type === "draw" && isOwn(snapshot, last.seat) ? { ...last, tile: drawn } : last,
    );
  }
  return moves;
}

/** Why the scores differ from those at the deal, if they do. */
export function scoreNoteOf(snapshot: Snapshot): string | null {
  const { view } = snapshot;
  return twinEntries(snapshot, view.hand, view)[0]?.text ?? null;
}

/** A move or, if it is a discard, the turn that it ended. */
export function turnMessage(
  snapshot: Snapshot,
  before: LastMove | undefined,
  last: LastMove,
): Message {
  if (last.type !== "discard" || before?.seat !== last.seat) return moveMessage(snapshot, last);
  const turn = { ...subjectOf(snapshot, last.seat), tile: last.tile ?? "" };
  if (before.tile === null) return m.drewAndDiscarded(turn);
  const both = { ...turn, first: before.tile };
  if (before.type === "draw") return m.youDrewAndDiscarded(both);
  return (before.type === "take" ? m.tookAndDiscarded : m.showedAndDiscarded)(both);
}

function handEntries(snapshot: Snapshot, result: HandResult): LogEntry[] {
  const { index, indicator, okey, shownBy, scores, win } = result;
  const [why = "", ...others] = reckoningOf(snapshot, result);
  const before = afterTwin(scoresAtDeal(snapshot, index), shownBy);
  return [
    { kind: "deal", text: words.deal({ hand: index + 1, indicator, okey }) },
    ...twinEntries(snapshot, index, result),
    {
      kind: "score",
      text: t.outcome({ headline: headlineOf(snapshot, result), why }),
      ...(win && { changes: changesOf(snapshot, before, scores) }),
    },
    { kind: win?.chips ? "score" : "move", text: others.at(-1) ?? "" },
  ];
}

function twinEntries(
  snapshot: Snapshot,
  hand: number,
  { shownBy, indicator }: { shownBy: Seat | null; indicator: Tile },
): LogEntry[] {
  if (shownBy === null) return [];
  const before = scoresAtDeal(snapshot, hand);
  const move: LastMove = { seat: shownBy, type: "show", tile: indicator, endedHand: false };
  const changes = changesOf(snapshot, before, afterTwin(before, shownBy));
  return [{ kind: "score", text: say(moveMessage(snapshot, move)), changes }];
}

function scoresAtDeal({ view }: Snapshot, hand: number): readonly number[] {
  return view.results[hand - 1]?.scores ?? view.scores.map(() => view.rules.startingScore);
}

function afterTwin(scores: readonly number[], shownBy: Seat | null): number[] {
  return scores.map((score, seat) =>
    shownBy === null || seat === shownBy ? score : score - SHOW_POINTS,
  );
}

function changesOf(
  snapshot: Snapshot,
  before: readonly number[],
  after: readonly number[],
): ScoreChange[] {
  return after.flatMap((to, seat) => {
    const from = before[seat] ?? to;
    return from === to ? [] : { name: playerName(snapshot, seat), from, to };
  });
}
