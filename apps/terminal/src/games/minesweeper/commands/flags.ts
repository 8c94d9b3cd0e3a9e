import type { MinesweeperFlags } from "../flags.ts";

export interface CommandFlags extends MinesweeperFlags {
  readonly batch?: boolean;
  readonly count?: number;
  readonly output?: string;
  readonly games?: number;
  readonly threads?: number;
}
