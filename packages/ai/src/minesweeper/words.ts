import { type Sheet, UNKNOWN } from "@pegbox/core/minesweeper/solver";
import { type Message, say } from "@pegbox/messages";
import { m } from "@pegbox/messages/minesweeper-hints";
import type { Guess } from "./solver/guess.ts";
import type { Proof } from "./solver/proof.ts";

const MOST_NAMED = 3;

/** Never rounds a doubt to 0% or 100%. */
export function describePercent(chance: number): Message {
  if (chance > 0 && chance < 0.001) return m.nearlyNever();
  if (chance < 1 && chance > 0.999) return m.nearlyAlways();
  return m.percent({ figure: Math.round(1000 * chance) / 10 });
}

/** @internal */
export function percent(chance: number): string {
  return say(describePercent(chance));
}

/** A reason, both in words and as data. */
export function because(message: Message): { reason: string; message: Message } {
  return { reason: say(message), message };
}

/** Takes the sheet as the proof left it. */
export function describeProof(sheet: Sheet, proof: Proof): Message {
  const { rule, mines, sources } = proof;
  const deduction = describeDeduction(sheet, proof);
  return sources.length === 0 || rule === "count"
    ? deduction
    : m.withSources({ deduction, mines: mines.length, clues: describeClues(sheet, sources) });
}

function describeDeduction(sheet: Sheet, { rule, safe, clues, mines }: Proof): Message {
  const [first = 0, second = 0] = clues;
  const [row, column] = sheet.cellOf(safe[0] as number);
  const freed = { safe: safe.length, row, column };
  switch (rule) {
    case "single":
      return mines.length === 0
        ? m.touchesNone(clueAt(sheet, first))
        : m.satisfied({ ...clueAt(sheet, first), mines: mines.length, safe: safe.length });
    case "pair": {
      const shared = sheet.near(second, UNKNOWN).length - safe.length;
      const needs = sheet.need(first);
      const pair = {
        ...clueAt(sheet, first),
        needs,
        more: sheet.minesNear[first] !== 0,
        shared,
        second: m.clue(clueAt(sheet, second)),
        safe: safe.length,
      };
      return sheet.near(first, UNKNOWN).length === shared
        ? m.pairWithin(pair)
        : m.pairOverlapping({ ...pair, least: sheet.need(second) });
    }
    case "several":
      return m.several({ clues: describeClues(sheet, clues), ...freed });
    case "count":
      return sheet.minesLeft === 0 ? m.allFound() : m.count({ mines: sheet.minesLeft, ...freed });
  }
}

export function clueAt(sheet: Sheet, spot: number): Record<"clue" | "row" | "column", number> {
  const [row, column] = sheet.cellOf(spot);
  return { clue: sheet.state[spot] as number, row, column };
}

export function describeClues(sheet: Sheet, spots: readonly number[]): Message {
  return spots.length <= MOST_NAMED
    ? m.clues({ clues: spots.map((spot) => m.clue(clueAt(sheet, spot))) })
    : m.manyClues({ ...clueAt(sheet, spots[0] as number), others: spots.length - 1 });
}

export function describeGuess(guess: Guess, chance: number, leastChance: number): Message {
  const own = describePercent(chance);
  const risk =
    chance > leastChance + 5e-4
      ? m.aboveLowest({ risk: own, lowest: describePercent(leastChance) })
      : own;
  switch (guess.why) {
    case "safest":
      return m.safest({ risk: own });
    case "toss":
      return m.toss({ risk });
    case "corner":
      return m.corner({ risk: own });
    case "pocket":
      return m.pocket({ risk, wins: describePercent(guess.winChance) });
    case "endgame":
      return m.endgame({ risk, wins: describePercent(guess.winChance) });
    case "look-ahead":
      return m.lookAhead({ risk });
  }
}
