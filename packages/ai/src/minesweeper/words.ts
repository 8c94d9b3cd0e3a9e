import { listed, plural } from "@pegbox/core";
import type { Cell } from "@pegbox/core/minesweeper";
import { type Sheet, UNKNOWN } from "@pegbox/core/minesweeper/solver";
import type { Guess } from "./solver/guess.ts";
import type { Proof } from "./solver/proof.ts";

const MOST_NAMED = 3;

/** Never rounds a doubt to 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return "under 0.1%";
  if (chance < 1 && chance > 0.999) return "over 99.9%";
  return `${Math.round(1000 * chance) / 10}%`;
}

export function placeOf([row, column]: Cell): string {
  return `row ${row}, column ${column}`;
}

/** Takes the sheet as the proof left it. */
export function describeProof(sheet: Sheet, proof: Proof): string {
  const name = (clue: number): string =>
    `the ${sheet.state[clue]} at (${sheet.cellOf(clue).join(", ")})`;
  const names = (clues: readonly number[]): string =>
    clues.length <= MOST_NAMED
      ? listed(clues.map(name))
      : `${name(clues[0] as number)} and ${clues.length - 1} other numbers`;
  const { safe, clues, mines, sources } = proof;
  const [first = 0, second = 0] = clues;
  const one = safe.length === 1;
  const rest = one ? "its other hidden neighbour is safe" : "its other hidden neighbours are safe";
  const cells = one
    ? `at (${sheet.cellOf(safe[0] as number).join(", ")})`
    : `in ${plural(safe.length, "cell")}`;
  const known = mines.length === 1 ? "the known mine" : "the known mines";
  const support =
    sources.length === 0
      ? ""
      : ` ${capital(known)} ${mines.length === 1 ? "follows" : "follow"} from ${names(sources)}.`;

  switch (proof.rule) {
    case "single":
      return mines.length === 0
        ? `${capital(name(first))} touches no mine, so every cell around it is safe.`
        : `${capital(name(first))} already touches ${plural(mines.length, "known mine")}, so ${rest}.${support}`;
    case "pair": {
      const shared = sheet.near(second, UNKNOWN).length - safe.length;
      const more = sheet.minesNear[first] === 0 ? "mine" : "more mine";
      const own = sheet.near(first, UNKNOWN).length - shared;
      const where = own === 0 ? "all in" : `at least ${sheet.need(second)} of them in`;
      const within = own === 0 && sheet.need(first) === 1 ? "in" : where;
      return `${capital(name(first))} needs ${plural(sheet.need(first), more)}, ${within} the ${shared} cells it shares with ${name(second)}. That satisfies the second number, so ${rest}.${support}`;
    }
    case "several":
      return `Take ${names(clues)} together: no way of meeting them all puts a mine ${cells}.${support}`;
    case "count":
      return sheet.minesLeft === 0
        ? "Every mine is accounted for, so all the other hidden cells are safe."
        : `Count the mines: with ${plural(sheet.minesLeft, "mine")} left to find, no layout that meets the numbers puts one ${cells}.`;
  }
}

function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function describeGuess(guess: Guess, risk: number, leastRisk: number): string {
  const odds = `No cell is safe. This one's chance of a mine is ${percent(risk)}`;
  const safer = risk > leastRisk + 5e-4 ? ` (the lowest is ${percent(leastRisk)})` : "";
  switch (guess.why) {
    case "safest":
      return `No cell is proved safe, and the position is too large to count exactly. This one has the lowest estimated chance of a mine, ${percent(risk)}.`;
    case "toss":
      return `${odds}${safer}, but a mine here would be part of a 50/50 that no other move can settle, so it is best tried now.`;
    case "corner":
      return `${odds}, and a corner is the likeliest to open.`;
    case "pocket":
      return `${odds}${safer}, but nothing outside its pocket can help, and it is the best way in: it clears the pocket ${percent(guess.winChance)} of the time.`;
    case "endgame":
      return `${odds}${safer}, and a search of every ending finds none better: it wins ${percent(guess.winChance)} of the time.`;
    case "look-ahead":
      return `${odds}${safer}, and it gives the best chance of surviving the next move too.`;
  }
}
