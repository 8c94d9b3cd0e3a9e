import type { Seat } from "@pegbox/core";
import { formatTiles, sortTiles, type Tile } from "@pegbox/core/okey";
import {
  type HandResult,
  type LastMove,
  type LastTurn,
  type Okey101,
  type Opening,
  POINTS,
  type Rules,
  type ScoreItem,
  totalsOf,
} from "@pegbox/core/okey101";
import type { Message, Word } from "@pegbox/messages";
import { m as okeyWords } from "@pegbox/messages/okey-words";
import { m, t } from "@pegbox/messages/okey101-words";
import { paragraph } from "../../frame/history/commentator.ts";
import type { MatchSnapshot } from "../../frame/matchHandle.ts";
import { nameAt, playerName, subjectOf } from "../okey/words.ts";

type Snapshot = MatchSnapshot<Okey101>;

export function ruleFacts(rules: Rules): string[] {
  return [t.hands(rules), ...tableOptions(rules)];
}

/** Those that are on. */
export function tableOptions({ rising, partners }: Rules): string[] {
  return [...(rising ? [t.rising()] : []), ...(partners ? [t.partners()] : [])];
}

/** Such as "104 points" or "5 pairs". */
export function describeOpening(opening: Opening): string {
  return t.opening(opening);
}

export function drawMessage(snapshot: Snapshot, seat: Seat, tile: Tile | null): Message {
  const who = subjectOf(snapshot, seat);
  return tile === null ? okeyWords.drewUnseen(who) : okeyWords.drew({ ...who, tile });
}

/** A turn in one sentence, which tells of its draw if that is given. */
export function turnMessage(
  snapshot: Snapshot,
  { seat, took, steps, opening, discard }: LastTurn,
  draw?: { readonly tile: Tile | null },
): Message {
  const tilesIn = (type: "add" | "swap"): Tile[] =>
    steps.flatMap((step) => (step.type === type ? [step.tile] : []));
  const groups = steps.flatMap((step) => (step.type === "lay" ? [formatTiles(step.tiles)] : []));
  const [added, swapped] = [tilesIn("add"), tilesIn("swap")];
  const drew = draw && (draw.tile === null ? "drew" : "saw");
  return m.turn({
    ...subjectOf(snapshot, seat),
    got: took === null ? (drew ?? "none") : "took",
    first: took ?? draw?.tile ?? "",
    laid: opening?.kind ?? (groups.length > 0 ? "more" : "none"),
    value: opening?.value ?? 0,
    groups,
    adds: added.length > 0,
    added,
    swaps: swapped.length > 0,
    swapped,
    alone: took === null && draw === undefined && steps.length === 0,
    tile: discard,
  });
}

export function fineMessage(snapshot: Snapshot, { seat, fine, discard }: LastTurn): Message | null {
  return (
    fine &&
    m.fined({ ...subjectOf(snapshot, seat), reason: fine, tile: discard, points: POINTS.fine })
  );
}

/** One move. A draw names its tile to the viewer who made it. */
export function moveMessage(
  snapshot: Snapshot,
  move: LastMove | { type: "draw"; seat: Seat },
): Word {
  if (move.type === "turn")
    return paragraph(turnMessage(snapshot, move), fineMessage(snapshot, move));
  return drawMessage(
    snapshot,
    move.seat,
    move.seat === snapshot.viewer ? snapshot.view.drawn : null,
  );
}

/** Why a hand ended without a winner, or what doubled it. */
export function outcomeOf({ ending, win }: HandResult): string[] {
  if (win === null) return [ending === "all-pairs" ? t.allPairs() : t.stockRanOut()];
  return win.doubles.map((reason) => t.doubled({ reason }));
}

/** One seat's figure in a hand. Its lines' points add up to it. */
export interface Reckoning {
  readonly seat: Seat;
  readonly name: string;
  readonly total: number;
  readonly lines: readonly { readonly text: string; readonly points: number }[];
}

/** A hand on the score sheet. Lists are by seat. */
export interface SheetRow {
  readonly result: HandResult;
  /** The winner, with any doubling: "Bot 2 ×2". */
  readonly outcome: string;
  readonly seats: readonly Reckoning[];
  /** What decides the match, after this hand. */
  readonly totals: readonly number[];
}

export function sheetOf(snapshot: Snapshot): SheetRow[] {
  const { results, rules } = snapshot.view;
  return results.map((result) => {
    const { win, seats, scores } = result;
    const times = 2 ** (win?.doubles.length ?? 0);
    return {
      result,
      outcome: win
        ? t.winner({ name: nameAt(snapshot, win.seat), doubled: times > 1, times })
        : t.noWinner(),
      seats: seats.map(({ items, points }, seat) => ({
        seat,
        name: playerName(snapshot, seat),
        total: points,
        lines: items.map((item) => ({ text: describeItem(item), points: item.points })),
      })),
      totals: totalsOf(scores, rules),
    };
  });
}

function describeItem(item: ScoreItem): string {
  switch (item.kind) {
    case "tiles":
      return t.itemTiles({ tiles: formatTiles(sortTiles(item.tiles)) });
    case "okeys":
      return t.itemOkeys(item);
    case "double":
      return t.itemDouble(item);
    case "fine":
      return t.itemFine(item);
    default:
      return t.item(item);
  }
}
