import type { HandResult, Okey101, View } from "@pegbox/core/okey101";
import { say } from "@pegbox/messages";
import { t as words } from "@pegbox/messages/okey-words";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import type { LogEntry } from "../../okey/logEntry.ts";
import { describeDeal, headlineOf, playerName } from "../../okey/words.ts";
import { drawMessage, fineMessage, outcomeOf, turnMessage } from "../words.ts";
import { loggedIn } from "./follow.ts";
import type { Logged } from "./uiState.ts";

type Snapshot = MatchSnapshot<Okey101>;

/** Oldest first: how each finished hand was scored, and then this hand turn by turn. */
export function logOf(snapshot: Snapshot, moves: readonly Logged[]): LogEntry[] {
  const { view } = snapshot;
  const past = view.results.flatMap((result) => handEntries(snapshot, result));
  if (view.step === "over") return past;
  const turns = moves.flatMap((move, at): LogEntry[] => {
    if (move.type === "draw") {
      const text = say(drawMessage(snapshot, move.seat, move.tile));
      return moves[at + 1]?.seat === move.seat ? [] : [{ kind: "move", text }];
    }
    const fine = fineMessage(snapshot, move);
    const text = say(turnMessage(snapshot, move, drawBefore(moves, at)));
    return [{ kind: "move", text }, ...(fine ? [{ kind: "score" as const, text: say(fine) }] : [])];
  });
  return [...past, { kind: "deal", text: describeDeal(snapshot) }, ...turns];
}

/** The draw that began the turn at this place in the log, if one did. */
export function drawBefore(
  moves: readonly Logged[],
  at: number,
): Extract<Logged, { type: "draw" }> | undefined {
  const before = moves[at - 1];
  return before?.type === "draw" && before.seat === moves[at]?.seat ? before : undefined;
}

/** This hand's moves, for a screen that did not see them made but can look back. */
export function recallMoves(snapshot: Snapshot, viewAfter: (moves: number) => View): Logged[] {
  const moves: Logged[] = [];
  for (let made = snapshot.moves; made > 0; made--) {
    const view = viewAfter(made);
    if (view.last === null || view.last.endedHand) break;
    moves.unshift(...loggedIn(snapshot, view));
  }
  return moves;
}

function handEntries(snapshot: Snapshot, result: HandResult): LogEntry[] {
  const { index, indicator, okey, scores, seats } = result;
  const changes = scores.flatMap((to, seat) => {
    const from = to - (seats[seat]?.points ?? 0);
    return from === to ? [] : { name: playerName(snapshot, seat), from, to };
  });
  const text = [headlineOf(snapshot, result), ...outcomeOf(result)].join(" ");
  return [
    { kind: "deal", text: words.deal({ hand: index + 1, indicator, okey }) },
    { kind: "score", text, ...(changes.length > 0 && { changes }) },
  ];
}
