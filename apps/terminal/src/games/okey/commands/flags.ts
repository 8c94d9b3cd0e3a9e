import type { GlobalFlags } from "../../../frame/flags.ts";

export interface RackFlags extends GlobalFlags {
  readonly batch?: boolean;
  readonly indicator?: string;
  readonly offered?: string;
  readonly seen?: readonly string[];
}

export interface ArenaFlags extends GlobalFlags {
  readonly bots?: string | readonly string[] | undefined;
  readonly hands: number;
  readonly hintOnly?: boolean;
}
