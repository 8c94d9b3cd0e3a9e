import { createRandom, type Random } from "../../random.ts";
import { ok, type Result, refuse } from "../../result.ts";
import { allCodes, type Code, codeCount } from "../code.ts";
import { formatFeedback, score } from "../feedback.ts";
import type { Strategy } from "../move.ts";
import { fits, type Row } from "../row.ts";
import type { Board } from "../rules.ts";
import { findCode } from "./findCode.ts";
import { checkStrategy } from "./reach.ts";
import type { Advice, Grade, Plan, PlanOptions, Position, StrategyNode } from "./types.ts";

export function possibleCodes(board: Board, rows: readonly Row[]): Code[] | null {
  return codeCount(board) > 120_000 ? null : allCodes(board).filter((code) => fits(code, rows));
}

function split(codes: readonly Code[], guess: Code): Map<string, Code[]> {
  const parts = new Map<string, Code[]>();
  for (const code of codes) {
    if (code === guess) continue;
    const key = formatFeedback(score(code, guess));
    if (!parts.get(key)?.push(code)) parts.set(key, [code]);
  }
  return parts;
}

function pick(all: Code[], codes: Code[], strategy: Strategy, random: Random): Code {
  if (strategy === "random") return random.pick(codes);
  if (codes.length <= 2) return codes[0]!;
  let best = { guess: codes[0]!, cost: Infinity };
  for (const guess of [...codes, ...all].slice(0, Math.ceil(3e6 / codes.length))) {
    const counts = new Array<number>(121).fill(0);
    for (const code of codes) {
      const { black, white } = score(code, guess);
      counts[black * 11 + white]!++;
    }
    const sizes = counts.filter((size) => size > 0);
    const cost =
      strategy === "minimax"
        ? Math.max(...sizes)
        : strategy === "most-parts"
          ? -sizes.length
          : sizes.reduce((sum, n) => sum + n * (strategy === "entropy" ? Math.log(n) : n), 0);
    if (cost < best.cost - 1e-9) best = { guess, cost };
  }
  return best.guess;
}

export function chooseGuess(
  position: Position,
  strategy: Strategy,
  random: Random,
): Result<Advice> {
  const { board, rows } = position;
  const allowed = checkStrategy(board, strategy);
  if (!allowed.ok) return allowed;
  const some = findCode(board, rows);
  if (some === undefined) return refuse("contradiction", "No code fits all the answers.");
  const codes = possibleCodes(board, rows);
  if (codes === null) return ok({ guess: some, remaining: null, optimal: false });
  const guess = pick(allCodes(board), codes, strategy, random);
  return ok({ guess, remaining: codes.length, optimal: codes.length <= 2 });
}

export function gradeGuess({ board, rows }: Position, guess: Code): Grade | null {
  const codes = possibleCodes(board, rows);
  if (codes === null || codes.length === 0 || codes.length > 12) return null;
  const all = allCodes(board);
  const totalAfter = (set: Code[], tried: Code): number =>
    [...split(set, tried).values()].reduce((sum, part) => sum + solve(part).total, set.length);
  const known = new Map<string, { best: Code; total: number }>();
  function solve(set: Code[]): { best: Code; total: number } {
    if (set.length <= 2) return { best: set[0]!, total: 2 * set.length - 1 };
    const found = known.get(set.join()) ?? { best: set[0]!, total: Infinity };
    if (found.total < Infinity) return found;
    for (const tried of [...set, ...all]) {
      if (found.total <= 2 * set.length - (set.includes(tried) ? 1 : 0)) break;
      if ([...split(set, tried).values()][0]?.length === set.length) continue;
      const total = totalAfter(set, tried);
      if (total < found.total) Object.assign(found, { best: tried, total });
    }
    known.set(set.join(), found);
    return found;
  }
  const { best, total } = solve(codes);
  const given = totalAfter(codes, guess);
  return {
    best: given === total ? guess : best,
    bestExpected: total / codes.length,
    expected: given / codes.length,
  };
}

export function planStrategy(
  board: Board,
  strategy: Strategy,
  options: PlanOptions = {},
): Result<Plan> {
  if (codeCount(board) > 5040) return refuse("too-large", "Try fewer pegs or colours.");
  const all = allCodes(board);
  const random = createRandom(options.seed ?? "");
  const histogram: number[] = [];
  function grow(codes: Code[], depth: number): StrategyNode {
    const guess = pick(all, codes, strategy, random);
    histogram[depth] = (histogram[depth] ?? 0) + (codes.includes(guess) ? 1 : 0);
    const replies = [...split(codes, guess)].map(([key, part]) => [key, grow(part, depth + 1)]);
    return { guess, replies: Object.fromEntries(replies) };
  }
  const tree = grow(all, 0);
  const total = histogram.reduce((sum, count, index) => sum + count * (index + 1), 0);
  return ok({ total, worst: histogram.length, histogram, tree });
}
