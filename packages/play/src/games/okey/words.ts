import { listed, plural, printable, type Seat } from "@pegbox/core";
import {
  type HandResult,
  type LastMove,
  MOST_IDLE_TURNS,
  type Move,
  nameOf,
  type Okey,
  type Rules,
  SHOW_POINTS,
  type View,
  WIN_POINTS,
} from "@pegbox/core/okey";
import type { MatchSnapshot } from "../../frame/matchHandle.ts";

const TILE_CODE = /\b([RYBK](?:1[0-3]|[1-9])|F)\b/;

/** Sentences name tiles by their codes, for each app to draw. The tiles are at the odd places. */
export function splitTiles(text: string): string[] {
  return text.split(TILE_CODE);
}

/** With "red 5" for "R5", for speech. */
export function spellTiles(text: string): string {
  return splitTiles(text)
    .map((part, at) => (at % 2 === 1 ? nameOf(part) : part))
    .join("");
}

/** Whether the seat is that of the only person at this screen, who is spoken to and not of. */
export function isOwn({ here }: MatchSnapshot<Okey>, seat: Seat): boolean {
  return here.length === 1 && here[0] === seat;
}

export function playerName(snapshot: MatchSnapshot<Okey>, seat: Seat): string {
  return isOwn(snapshot, seat) ? "You" : printable(snapshot.players[seat]?.name ?? "");
}

export function ruleFacts({ players, startingScore, pairsOpenSafe }: Rules): string[] {
  return [
    `${players} players`,
    `from ${plural(startingScore, "point")}`,
    ...(pairsOpenSafe ? ["pairs open the safe"] : []),
  ];
}

export function describeSafe({ safe, rules }: View): string {
  const opener = rules.pairsOpenSafe ? "the okey or with seven pairs" : "the okey";
  return `The safe holds ${safe} chips, for whoever finishes with ${opener}. The match ends when a hand leaves anyone at 0 or below.`;
}

/** What was done, without who did it. */
function deedOf({ type, tile, endedHand }: LastMove): string {
  if (type === "draw") return endedHand ? "passed" : `drew ${tile ?? "from the stock"}`;
  if (type === "take") return `took ${tile}`;
  if (type === "show") return `showed ${tile}`;
  return type === "discard" ? `discarded ${tile}` : `finished with ${tile}`;
}

export function describeMove(snapshot: MatchSnapshot<Okey>, move: LastMove): string {
  const cost = move.type === "show" ? `, the indicator's twin: the others lose ${SHOW_POINTS}` : "";
  return `${playerName(snapshot, move.seat)} ${deedOf(move)}${cost}.`;
}

/** The move is unknown if it was made before this screen opened. */
export function describeSending(move: Move | undefined): string {
  if (move?.type === "discard") return `Sending your discard of ${move.tile}…`;
  return move?.type === "finish" ? `Sending your finish with ${move.tile}…` : "Sending your move…";
}

export function describeDeal({ view }: MatchSnapshot<Okey>): string {
  return `Hand ${view.hand + 1}. The indicator is ${view.indicator}, so the okey is ${view.okey}.`;
}

export function headlineOf(snapshot: MatchSnapshot<Okey>, { win, index }: HandResult): string {
  return `${win === null ? "Nobody" : playerName(snapshot, win.seat)} won hand ${index + 1}.`;
}

export function verdictOf(snapshot: MatchSnapshot<Okey>): string {
  const names = snapshot.view.winners.map((seat) => playerName(snapshot, seat));
  return `${listed(names)} ${names.length > 1 ? "shared" : "won"} the match.`;
}

/** How a hand's score came about, step by step. */
export function reckoningOf(snapshot: MatchSnapshot<Okey>, result: HandResult): string[] {
  const { win, ending, shownBy, safe } = result;
  const lines: string[] = [];
  if (win === null) {
    const why =
      ending === "idle" ? `Nobody drew for ${MOST_IDLE_TURNS} turns` : "The stock ran out";
    lines.push(`${why}, so the hand is not scored.`);
  } else {
    const doubles = [win.pairs && "seven pairs", win.withOkey && "discarding the okey"].flatMap(
      (reason) => (reason ? [` × 2 for ${reason}`] : []),
    );
    const sum =
      doubles.length > 0 ? `: ${WIN_POINTS} for the win${doubles.join("")}` : " for the win";
    lines.push(`The others lose ${win.points}${sum}.`);
  }
  if (shownBy !== null) {
    const name = playerName(snapshot, shownBy);
    lines.push(`${name} showed the indicator's twin, which cost the others ${SHOW_POINTS}.`);
  }
  lines.push(
    win !== null && win.chips > 0
      ? `${playerName(snapshot, win.seat)} opened the safe and took ${win.chips} chips.`
      : `The safe stays shut, with ${safe} chips.`,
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
    const notes = win && [
      playerName(snapshot, win.seat),
      win.pairs && "pairs",
      win.withOkey && "okey",
    ];
    const before = results[at - 1]?.scores;
    return {
      result,
      outcome: notes?.filter(Boolean).join(", ") ?? "No winner",
      changes: scores.map((score, seat) => score - (before?.[seat] ?? rules.startingScore)),
    };
  });
}

/** With a true minus sign, and a plus if it is more than nothing. */
export function signed(count: number): string {
  return count > 0 ? `+${count}` : String(count).replace("-", "−");
}
