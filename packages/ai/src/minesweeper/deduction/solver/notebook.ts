import { MINED, SAFE, type Sheet, UNKNOWN } from "@pegbox/core/minesweeper/solver";
import { DIFFICULTY, type Inference } from "./inference.ts";

interface Entry {
  readonly inference: Inference;
  /** Its difficulty, with that of all the steps behind it. */
  readonly cost: number;
  readonly order: number;
}

/** Decides spots on a sheet, and remembers the plainest step that proved each. */
export class Notebook {
  readonly sheet: Sheet;
  private readonly entries = new Map<number, Entry>();

  constructor(sheet: Sheet) {
    this.sheet = sheet;
  }

  /** Takes steps that were all drawn from the sheet as it stands. Returns the spots that they decide. */
  write(inferences: readonly Inference[]): number[] {
    const decided: number[] = [];
    const priced = inferences.map((inference) => ({ inference, cost: this.price(inference) }));
    for (const { inference, cost } of priced.sort((a, b) => a.cost - b.cost)) {
      const entry = { inference, cost, order: this.entries.size };
      const decide = (spot: number, verdict: number): void => {
        if (this.sheet.state[spot] !== UNKNOWN) return;
        this.sheet.decide(spot, verdict);
        this.entries.set(spot, entry);
        decided.push(spot);
      };
      for (const spot of inference.safe) decide(spot, SAFE);
      for (const spot of inference.mines) decide(spot, MINED);
    }
    return decided;
  }

  costOf(spot: number): number {
    return this.entries.get(spot)!.cost;
  }

  /** The steps that lead to a decided spot, each after those that it rests on. */
  chainTo(spot: number): Inference[] {
    const chain = new Set([this.entries.get(spot)!]);
    for (const { inference } of chain) for (const entry of this.behind(inference)) chain.add(entry);
    return [...chain].sort((a, b) => a.order - b.order).map(({ inference }) => inference);
  }

  private price(inference: Inference): number {
    const { pattern, clues } = inference;
    const own = DIFFICULTY[pattern] + (pattern === "several" ? clues.length : 0);
    return [...this.behind(inference)].reduce((sum, { cost }) => sum + cost, own);
  }

  private behind({ knownMines, knownSafe }: Inference): Set<Entry> {
    return new Set([...knownMines, ...knownSafe].map((spot) => this.entries.get(spot)!));
  }
}
