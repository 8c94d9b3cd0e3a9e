import { ok, type Result } from "@pegbox/core";
import { makeRules, PRESET_NAMES, PRESETS, sameBoard } from "@pegbox/core/mastermind";
import { LEVELS, type Level } from "@pegbox/core/mastermind/deduction";
import { freshSeed } from "@pegbox/play";
import { chooseDaily, chooseRung, type PuzzleChoice } from "@pegbox/play/games/mastermind/puzzles";

export const LIST_PATH = "/mastermind/puzzles";
const PUZZLE_PATH = "/mastermind/puzzle";

export function addressOf(choice: PuzzleChoice): string {
  if (choice.type === "rung") return `${PUZZLE_PATH}?rung=${choice.rung}`;
  if (choice.type === "daily") return `${PUZZLE_PATH}?daily=${choice.date}`;
  const preset = PRESET_NAMES.find((name) => sameBoard(PRESETS[name], choice.board)) ?? "original";
  return `${newAddress(choice.level, preset)}&seed=${encodeURIComponent(choice.seed)}`;
}

/** With no seed, the page draws one. */
export function newAddress(level: Level, preset: string): string {
  return `${PUZZLE_PATH}?level=${level}&rules=${preset}`;
}

export function choiceAt(query: URLSearchParams): Result<PuzzleChoice> {
  if (query.has("rung")) return chooseRung(Number(query.get("rung")));
  if (query.has("daily")) return chooseDaily(query.get("daily") || undefined);
  const rules = makeRules({ preset: query.get("rules") ?? undefined });
  if (!rules.ok) return rules;
  const level = LEVELS.find((name) => name === query.get("level")) ?? "easy";
  return ok({ type: "random", board: rules.value, level, seed: query.get("seed") ?? freshSeed() });
}
