import { t } from "@pegbox/messages/okey-screen";

export interface ScoreChange {
  readonly name: string;
  readonly from: number;
  readonly to: number;
}

/** A line of a match's log, in any game of tiles. Its sentences name tiles by code. */
export interface LogEntry {
  /** A "deal" heads a hand, and a "score" says why scores or chips changed. */
  readonly kind: "deal" | "move" | "score";
  readonly text: string;
  readonly changes?: readonly ScoreChange[];
}

/** Such as "You 20→19, Bot 1 20→19". */
export function describeChanges(changes: readonly ScoreChange[]): string {
  return t.changes({ changes: changes.map((change) => t.change(change)) });
}
