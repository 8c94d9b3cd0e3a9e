import type { Effort } from "@pegbox/ai/minesweeper";
import type { MinesweeperFlags } from "../flags.ts";

export interface CommandFlags extends MinesweeperFlags {
  readonly batch?: boolean;
  readonly count?: number;
  readonly output?: string;
  readonly games?: number;
  readonly effort?: Effort;
  readonly threads?: number;
}
