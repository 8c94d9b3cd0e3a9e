import { FIRST_CLICKS, LEVEL_NAMES, LEVELS, levelOf, type Rules } from "@pegbox/core/minesweeper";
import {
  boardFacts,
  FIRST_CLICK_NOTES,
  LEVEL_TITLES,
  NO_GUESS_NOTE,
} from "@pegbox/play/games/minesweeper";
import type { Field } from "../../../frame/screen/Form.tsx";

type Option = Field<Rules>["options"][number];

const LONG_SIDES = [35, 40, 50, 60, 80, 100, 150, 200, 255, 300, 500, 1000];
const PERCENTS = [1, 5, 10, 12, 15, 18, 20, 22, 25, 30, 40, 50];

/** The new-game form. Changing a level's size or mines makes the board custom. */
export function fieldsOf(rules: Rules): Field<Rules>[] {
  const cells = rules.width * rules.height;
  const level = levelOf(rules);
  const option = (
    label: string | number,
    chosen: boolean,
    changes: Partial<Rules>,
    about?: string,
  ): Option => ({ label: String(label), about, chosen, value: { ...rules, ...changes } });
  const minesAt = (share: number, among: number): number =>
    Math.max(1, Math.min(Math.round(share * among), among - 1));

  const sides = (side: "width" | "height"): Option[] =>
    ascending([...between(2, 30), ...LONG_SIDES, rules[side]]).map((length) =>
      option(
        length,
        length === rules[side],
        { [side]: length, mines: minesAt(rules.mines / cells, (cells / rules[side]) * length) },
        "The mines keep their density. For any other size, use --width and --height.",
      ),
    );
  const levels = LEVEL_NAMES.map((name) =>
    option(LEVEL_TITLES[name], name === level, LEVELS[name], boardFacts(LEVELS[name]).join(", ")),
  );
  // On a small board several percentages come to the same count, and only one of them is offered.
  const shares = new Map(PERCENTS.map((percent) => [minesAt(percent / 100, cells), percent]));
  const densities = ascending([...shares.keys(), rules.mines]).map((mines) =>
    option(`${shares.get(mines) ?? ((100 * mines) / cells).toFixed(1)}%`, mines === rules.mines, {
      mines,
    }),
  );
  const counts = between(Math.max(0, rules.mines - 20), Math.min(rules.mines + 20, cells - 1));
  const firstClicks = FIRST_CLICKS.map((firstClick) =>
    option(
      firstClick,
      firstClick === rules.firstClick,
      { firstClick },
      FIRST_CLICK_NOTES[firstClick],
    ),
  );
  return [
    { label: "Board", options: [...levels, ...(level ? [] : [option("Custom", true, {})])] },
    { label: "  Width", options: sides("width") },
    { label: "  Height", options: sides("height") },
    { label: "  Density", options: densities },
    {
      label: "  Mines",
      options: counts.map((mines) => option(mines, mines === rules.mines, { mines })),
    },
    {
      label: "Guessing",
      options: [
        option("may be needed", !rules.noGuess, { noGuess: false }, "The mines fall at random."),
        option("never needed", rules.noGuess, { noGuess: true }, NO_GUESS_NOTE),
      ],
    },
    ...(rules.noGuess ? [] : [{ label: "First click", options: firstClicks }]),
  ];
}

function between(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}

function ascending(numbers: readonly number[]): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}
