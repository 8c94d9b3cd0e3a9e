import { allCodes, type Board, type Code } from "@pegbox/core/mastermind";

/** Codes that relabelling colours and places turns into each other. */
export interface Pattern {
  /** Such as "AABC". */
  readonly name: string;
  readonly codes: readonly Code[];
}

export function patternOf(code: Code): string {
  return [...new Set(code)]
    .map((colour) => code.split(colour).length - 1)
    .sort((a, b) => b - a)
    .map((count, index) => "ABCDEFGHIJ"[index]!.repeat(count))
    .join("");
}

/** In alphabetical order. Only for boards small enough to list. */
export function patternsOf(board: Board): Pattern[] {
  const groups = new Map<string, Code[]>();
  for (const code of allCodes(board)) {
    const name = patternOf(code);
    const codes = groups.get(name) ?? [];
    codes.push(code);
    groups.set(name, codes);
  }
  return [...groups.keys()].sort().map((name) => ({ name, codes: groups.get(name)! }));
}
