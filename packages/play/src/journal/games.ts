import type { GameTypes } from "@pegbox/core";
import { mastermindChronicle } from "../mastermind/journal/chronicle.ts";
import { minesweeperChronicle } from "../minesweeper/journal/chronicle.ts";
import { raceChronicle } from "../minesweeper/journal/race.ts";
import { okeyChronicle } from "../okey/journal/chronicle.ts";
import type { Chronicle } from "./chronicle.ts";

/** Every kind of record that a player may have. */
export const CHRONICLES: readonly Chronicle<GameTypes, unknown>[] = [
  mastermindChronicle,
  minesweeperChronicle,
  raceChronicle,
  okeyChronicle,
];
