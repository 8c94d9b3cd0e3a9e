import {
  allCodes,
  type Board,
  type Code,
  formatFeedback,
  type Row,
  scoreRow,
} from "@pegbox/core/mastermind";
import type { StrategyNode } from "@pegbox/core/mastermind/solver";

/** A place in a strategy: the rows that lead there, and the codes that would have given them. */
export interface Stop {
  readonly rows: readonly Row[];
  readonly codes: readonly Code[];
  readonly node: StrategyNode;
}

export function firstStop(board: Board, tree: StrategyNode): Stop {
  return { rows: [], codes: allCodes(board), node: tree };
}

/** Where each answer to this stop's guess leads, most codes first. The winning one leads nowhere. */
export function nextStops({ rows, codes, node }: Stop): Stop[] {
  const stops = new Map<string, Stop & { codes: Code[] }>();
  for (const code of codes) {
    const row = scoreRow(code, node.guess);
    const reply = formatFeedback(row.feedback);
    const next = node.replies[reply];
    if (next === undefined) continue;
    if (!stops.has(reply)) stops.set(reply, { rows: [...rows, row], codes: [], node: next });
    stops.get(reply)?.codes.push(code);
  }
  return [...stops.values()].sort((a, b) => b.codes.length - a.codes.length);
}
