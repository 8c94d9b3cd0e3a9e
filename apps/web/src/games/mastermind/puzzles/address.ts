import { ok, type Result } from "@pegbox/core";
import { makeRules, PRESET_NAMES, PRESETS, sameBoard } from "@pegbox/core/mastermind";
import { LEVELS } from "@pegbox/core/mastermind/deduction";
import { freshSeed } from "@pegbox/play";
import { chooseDaily, chooseRung, type PuzzleChoice } from "@pegbox/play/games/mastermind/puzzles";

export const LIST_PATH = "/mastermind/puzzles";
const PUZZLE_PATH = "/mastermind/puzzle";

export function addressOf(choice: PuzzleChoice): string {
  if (choice.type === "rung") return `${PUZZLE_PATH}?rung=${choice.rung}`;
  if (choice.type === "daily") return `${PUZZLE_PATH}?daily=${choice.date}`;
  const preset = PRESET_NAMES.find((name) => sameBoard(PRESETS[name], choice.board)) ?? "original";
  const query = new URLSearchParams({ level: choice.level, rules: preset, seed: choice.seed });
  return `${PUZZLE_PATH}?${query}`;
}

/** Where a random puzzle has no seed, one is drawn. */
export function choiceAt(query: URLSearchParams): Result<PuzzleChoice> {
  if (query.has("rung")) return chooseRung(Number(query.get("rung")));
  if (query.has("daily")) return chooseDaily(query.get("daily") || undefined);
  const rules = makeRules({ preset: query.get("rules") ?? undefined });
  if (!rules.ok) return rules;
  const level = LEVELS.find((name) => name === query.get("level")) ?? "easy";
  return ok({ type: "random", board: rules.value, level, seed: query.get("seed") ?? freshSeed() });
}
