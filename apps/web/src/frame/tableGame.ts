import type { GameTypes } from "@pegbox/core";
import type { Word } from "@pegbox/messages";
import type { Action, MatchHandle } from "@pegbox/play";
import type { ReactNode } from "react";

/** How a game shows itself at a table. */
export interface TableGame<T extends GameTypes = GameTypes> {
  /** What the host's form starts with. */
  readonly rules: T["rules"];
  RulesForm(props: { readonly rules: T["rules"]; onChange(rules: T["rules"]): void }): ReactNode;
  facts(rules: T["rules"]): readonly Word[];
  /** The bots that a host may choose among, if there is a choice. */
  readonly bots?: readonly { readonly value: string; readonly label: string }[];
  /** Whether seats take turns, and so can have a clock. */
  readonly turns: boolean;
  Match(props: { readonly handle: MatchHandle<T>; readonly again: Action | undefined }): ReactNode;
  Help(props: { onClose(): void }): ReactNode;
}
