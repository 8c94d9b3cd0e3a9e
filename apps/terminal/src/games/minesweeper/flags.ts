import { unwrap } from "@pegbox/core";
import {
  FIRST_CLICKS,
  type FirstClick,
  LEVEL_NAMES,
  type LevelName,
  makeRules,
  type Rules,
  SIDES,
} from "@pegbox/core/minesweeper";
import type { Command } from "commander";
import { type GlobalFlags, oneOf, wholeNumber } from "../../frame/flags.ts";

/** The flags of `pegbox minesweeper`, which its subcommands take too. */
export interface MinesweeperFlags extends GlobalFlags {
  readonly level?: LevelName;
  readonly size?: number;
  readonly width?: number;
  readonly height?: number;
  readonly mines?: number;
  readonly firstClick?: FirstClick;
  /** False under `--no-guess`, which Commander reads as a negation. */
  readonly guess?: boolean;
  /** The path of an MBF file. */
  readonly board?: string;
}

export function addRuleFlags(command: Command): void {
  const sides = `${SIDES.least} to ${SIDES.most}`;
  command
    .optionsGroup("Board:")
    .option("--level <name>", `${LEVEL_NAMES.join(", ")} (default: beginner)`, oneOf(LEVEL_NAMES))
    .option("--size <n>", `a square board with 10% mines, ${sides} a side`, wholeNumber)
    .option("--width <n>", `columns, ${sides}`, wholeNumber)
    .option("--height <n>", `rows, ${sides}`, wholeNumber)
    .option("--mines <n>", "how many mines", wholeNumber);
}

export function addFlags(command: Command): void {
  addRuleFlags(command);
  command
    .option(
      "--first-click <rule>",
      `${FIRST_CLICKS.join(", ")} (default: opening)`,
      oneOf(FIRST_CLICKS),
    )
    .option("--no-guess", "a board that deduction alone can clear")
    .option("--board <file>", "play the board in an MBF file")
    .optionsGroup("Options:");
}

export function rulesOf(flags: MinesweeperFlags): Rules {
  const { level, size, width, height, mines, firstClick, guess } = flags;
  const noGuess = guess === false;
  return unwrap(makeRules({ level, size, width, height, mines, firstClick, noGuess }));
}
