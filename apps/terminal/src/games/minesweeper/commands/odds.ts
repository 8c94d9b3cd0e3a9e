import { unwrap } from "@pegbox/core";
import type { Position } from "@pegbox/core/minesweeper";
import { type Odds, odds } from "@pegbox/core/minesweeper/solver";
import { percent } from "@pegbox/messages";
import { t } from "@pegbox/messages/minesweeper-answers";
import { tabulate } from "../../../frame/output.ts";
import { answersByEar } from "../../../frame/screenReader.ts";
import type { CommandFlags } from "./flags.ts";
import { answerPositions } from "./input.ts";

export async function runOdds(flags: CommandFlags, file: string | undefined): Promise<void> {
  const describe = await oddsWording(await answersByEar(flags));
  return answerPositions(flags, file, (position) => unwrap(odds(position)), describe);
}

/** A table or, for the ear, the safest few cells. */
export async function oddsWording(byEar: boolean): Promise<typeof describeOdds> {
  if (!byEar) return describeOdds;
  const { speakOdds } = await import("../plain/spoken.ts");
  return ({ mineProbability, exact }, { rows }) =>
    speakOdds(rows, ([row, column]) => mineProbability[row]?.[column] ?? undefined, exact);
}

function describeOdds({ mineProbability, exact }: Odds, { rows }: Position): string[] {
  const columns = (mineProbability[0] ?? []).map((_, column) => String(column));
  const cells = mineProbability.map((chances, row) => [
    String(row),
    ...chances.map((chance, column) => symbolFor(chance) ?? `[${rows[row]?.[column]}]`),
  ]);
  return [
    ...tabulate([["", ...columns], ...cells], "r".repeat(columns.length + 1)),
    "",
    exact ? t.exactOdds() : t.estimatedOdds(),
  ];
}

function symbolFor(chance: number | null): string | null {
  if (chance === null) return null;
  if (chance === 0 || chance === 1) return chance === 0 ? t.safe() : t.mine();
  if (chance < 0.01 || chance > 0.99)
    return chance < 0.01 ? `<${percent(0.01)}` : `>${percent(0.99)}`;
  return percent(Math.round(100 * chance) / 100);
}
