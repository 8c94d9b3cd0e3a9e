import { ok, type Result } from "@pegbox/core";
import type { Cell, FirstClick, Position } from "@pegbox/core/minesweeper";
import { sheetOf, UNKNOWN } from "@pegbox/core/minesweeper/solver";
import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/minesweeper-hints";
import { type Choice, choose, type Opening } from "./choice.ts";
import { simplestProof } from "./solver/proof.ts";
import { because, describeGuess, describePercent, describeProof } from "./words.ts";

export interface Hint {
  /** Every cell that is proved safe. Those that `reason` speaks of come first. */
  readonly safe: readonly Cell[];
  /** The best cell to try when none is safe. Null if some are, or if only mines are left. */
  readonly guess: Cell | null;
  /** The chance of a mine under `guess`; otherwise 0. */
  readonly risk: number;
  /** To highlight: the cells that `reason` is about, safe ones or the guess. */
  readonly targets: readonly Cell[];
  /** To highlight: the revealed numbers that `reason` rests on. */
  readonly numbers: readonly Cell[];
  /** To highlight: the proved mines that `reason` rests on. */
  readonly mines: readonly Cell[];
  readonly reason: string;
  /** The reason as data. */
  readonly message: Message;
  /** False past the work limit: `risk` is then an estimate, and a safe cell may have been missed. */
  readonly exact: boolean;
}

/** Refuses a position that no layout fits. */
export function hint(position: Position, opening: Opening = {}): Result<Hint> {
  const choice = choose(position, opening);
  return choice.ok ? ok(explain(position, choice.value, opening)) : choice;
}

function explain(position: Position, choice: Choice, { firstClick }: Opening): Hint {
  const { sheet, census, spots } = choice;
  const cells = (some: readonly number[]): Cell[] => some.map((spot) => sheet.cellOf(spot));
  const bare = { safe: [], guess: null, risk: 0, numbers: [], mines: [], exact: census.exact };
  if (choice.type === "safe") {
    const fresh = sheetOf(position);
    const proof = simplestProof(fresh, spots);
    return {
      ...bare,
      safe: cells([...new Set([...proof.safe, ...spots])]),
      targets: cells(proof.safe),
      numbers: cells([...proof.clues, ...proof.sources]),
      mines: cells(proof.mines),
      ...because(describeProof(fresh, proof)),
    };
  }

  const targets = cells(spots);
  const [spot = 0] = spots;
  const guess = targets[0] ?? null;
  const risk = census.chance[spot] as number;
  switch (choice.type) {
    case "none":
      return { ...bare, targets, ...because(m.cleared()) };
    case "start":
      return { ...bare, targets, safe: targets, ...because(m.start()) };
    case "first": {
      const promised = firstClick !== undefined && firstClick !== "any";
      const reason = describeFirst(firstClick, risk, spot === sheet.spotOf([0, 0]));
      return { ...bare, targets, guess, risk: promised ? 0 : risk, ...because(reason) };
    }
    case "guess": {
      const least = census.chance.reduce(
        (low, chance, at) => (sheet.state[at] === UNKNOWN ? Math.min(low, chance) : low),
        1,
      );
      const near = [...sheet.around].map((step) => spot + step);
      const numbers = cells(near.filter((other) => sheet.isClue(other)));
      const reason = describeGuess(choice.guess, risk, least);
      return { ...bare, targets, guess, risk, numbers, ...because(reason) };
    }
  }
}

function describeFirst(rule: FirstClick | undefined, risk: number, inCorner: boolean): Message {
  if (rule === undefined || rule === "any") return m.firstAtRisk({ risk: describePercent(risk) });
  return inCorner ? m.firstInCorner() : m.firstOpens();
}
