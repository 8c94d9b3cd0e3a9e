import { printable, type Seat } from "@pegbox/core";
import {
  type HandResult,
  type LastMove,
  MOST_IDLE_TURNS,
  type Move,
  type Okey,
  type Rules,
  SHOW_POINTS,
  type View,
  WIN_POINTS,
} from "@pegbox/core/okey";
import { type Message, say, type Word } from "@pegbox/messages";
import { m as common } from "@pegbox/messages/common";
import { m, t } from "@pegbox/messages/okey-words";
import type { MatchSnapshot } from "../../frame/matchHandle.ts";
import { nameOf as shownName } from "../../frame/names.ts";
import type { TileResult, TileSnapshot } from "./tileGame.ts";

/** Whether the seat is that of the only person at this screen, who is spoken to and not of. */
export function isOwn({ here }: TileSnapshot, seat: Seat): boolean {
  return here.length === 1 && here[0] === seat;
}

export function nameAt(snapshot: TileSnapshot, seat: Seat): Word {
  if (isOwn(snapshot, seat)) return common.you();
  return shownName(printable(snapshot.players[seat]?.name ?? ""));
}

export function playerName(snapshot: TileSnapshot, seat: Seat): string {
  return say(nameAt(snapshot, seat));
}

/** The parameters of a sentence about what a player did. */
export function subjectOf(snapshot: TileSnapshot, seat: Seat): { you: boolean; name: Word } {
  return { you: isOwn(snapshot, seat), name: nameAt(snapshot, seat) };
}

export function ruleFacts({ players, startingScore, pairsOpenSafe }: Rules): string[] {
  return [
    t.players({ players }),
    t.startingScore({ points: startingScore }),
    ...(pairsOpenSafe ? [t.pairsOpenSafe()] : []),
  ];
}

export function describeSafe({ safe, rules }: View): string {
  return t.safe({ chips: safe, pairs: rules.pairsOpenSafe });
}

const MOVES = { draw: m.drew, take: m.took, discard: m.discarded, finish: m.finished };

export function moveMessage(snapshot: MatchSnapshot<Okey>, move: LastMove): Message {
  const { seat, type, tile, endedHand } = move;
  const who = subjectOf(snapshot, seat);
  if (type === "draw" && endedHand) return m.passed(who);
  if (tile === null) return m.drewUnseen(who);
  if (type === "show") return m.showed({ ...who, tile, points: SHOW_POINTS });
  return MOVES[type]({ ...who, tile });
}

/** The move is unknown if it was made before this screen opened. */
export function describeSending(move: Move | undefined): string {
  if (move?.type === "discard") return t.sendingDiscard({ tile: move.tile });
  return move?.type === "finish" ? t.sendingFinish({ tile: move.tile }) : t.sendingMove();
}

export function dealMessage({ view }: TileSnapshot): Message {
  return m.deal({ hand: view.hand + 1, indicator: view.indicator, okey: view.okey });
}

export function describeDeal(snapshot: TileSnapshot): string {
  return say(dealMessage(snapshot));
}

export function headlineMessage(snapshot: TileSnapshot, result: TileResult): Message {
  const hand = result.index + 1;
  if (result.win === null) return m.nobodyWonHand({ hand });
  return m.wonHand({ ...subjectOf(snapshot, result.win.seat), hand });
}

export function headlineOf(snapshot: TileSnapshot, result: TileResult): string {
  return say(headlineMessage(snapshot, result));
}

export function verdictMessage(snapshot: TileSnapshot): Message {
  const { winners, rules } = snapshot.view;
  const [first, second] = winners;
  if (first !== undefined && second === undefined) return m.wonMatch(subjectOf(snapshot, first));
  const names = winners.map((seat) => nameAt(snapshot, seat));
  const together = "partners" in rules && rules.partners === true && names.length === 2;
  return together ? m.wonTogether({ names }) : m.sharedMatch({ names });
}

/** How a hand's score came about, step by step. */
export function reckoningOf(snapshot: MatchSnapshot<Okey>, result: HandResult): string[] {
  const { win, ending, shownBy, safe } = result;
  const lines: string[] = [];
  if (win === null) {
    lines.push(ending === "idle" ? t.idle({ turns: MOST_IDLE_TURNS }) : t.stockRanOut());
  } else {
    const { points, pairs, withOkey } = win;
    const doubled = pairs || withOkey;
    lines.push(
      doubled ? t.doubledLoss({ points, base: WIN_POINTS, pairs, withOkey }) : t.loss({ points }),
    );
  }
  if (shownBy !== null) {
    lines.push(t.twinCost({ ...subjectOf(snapshot, shownBy), points: SHOW_POINTS }));
  }
  lines.push(
    win !== null && win.chips > 0
      ? t.safeOpened({ ...subjectOf(snapshot, win.seat), chips: win.chips })
      : t.safeShut({ chips: safe }),
  );
  return lines;
}

/** A line of the score sheet. Lists are by seat. */
export interface SheetRow {
  readonly result: HandResult;
  /** Such as "Bot 2, pairs". */
  readonly outcome: string;
  readonly changes: readonly number[];
}

export function sheetOf(snapshot: MatchSnapshot<Okey>): SheetRow[] {
  const { results, rules } = snapshot.view;
  return results.map((result, at) => {
    const { win, scores } = result;
    const before = results[at - 1]?.scores;
    return {
      result,
      outcome:
        win === null ? t.noWinner() : t.outcome({ ...win, name: nameAt(snapshot, win.seat) }),
      changes: scores.map((score, seat) => score - (before?.[seat] ?? rules.startingScore)),
    };
  });
}

/** With a true minus sign, and a plus if it is more than nothing. */
export function signed(count: number): string {
  return count > 0 ? `+${count}` : String(count).replace("-", "−");
}
