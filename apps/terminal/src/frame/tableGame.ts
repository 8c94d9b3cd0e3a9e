import type { GameTypes } from "@pegbox/core";
import type { Action, MatchHandle } from "@pegbox/play";
import type { LineIO } from "./plain/lineIO.ts";
import type { RulesForm } from "./rulesForm.ts";
import type { Component } from "./screen/component.ts";

export interface TableMatchProps<T extends GameTypes> {
  readonly handle: MatchHandle<T>;
  /** Offered once the match is over. */
  readonly again: Action | undefined;
  readonly menu: Action;
}

/** How a game is played at a table. */
export interface TableGame<T extends GameTypes = GameTypes> {
  /** What a host's flags ask for. The server fills in the rest. */
  rulesOf(flags: object): unknown;
  /** What a host can choose in the menu. Without it, the table has the usual rules. */
  readonly form?: RulesForm;
  facts(rules: T["rules"]): readonly string[];
  /** The bots that a host may choose among, if there is a choice. */
  readonly bots?: readonly { readonly level: string; readonly label: string }[];
  /** Plays in line mode until the match or the input ends. */
  playLineMode(handle: MatchHandle<T>, io: LineIO): Promise<unknown>;
  loadMatch(): Promise<Component<TableMatchProps<T>>>;
}
