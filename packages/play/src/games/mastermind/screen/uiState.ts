import type { Colour, View } from "@pegbox/core/mastermind";
import type { Remark } from "../../../frame/action.ts";
import { type Draft, emptyDraft } from "./draft.ts";

export type Mark = "out" | "sure";

/** Something that the player has turned aside to do. Escape leaves it. */
export type Detour =
  | { readonly type: "mend"; readonly row: number }
  | { readonly type: "swap" | "show" | "mark" }
  | { readonly type: "resign" };

/** What belongs to the screen and not to the game. */
export interface UiState {
  readonly draft: Draft;
  /** The keys of a half-given answer. */
  readonly typed: string;
  readonly marks: Readonly<Partial<Record<Colour, Mark>>>;
  /** The round on show. It lags behind the match until the player has seen a round's end. */
  readonly round: number;
  readonly detour: Detour | null;
  /** The row that was last recalled, so that recalling again goes further back. */
  readonly recalled: number | null;
  /** A guess was submitted while the setter was still busy, and goes as soon as it may. */
  readonly eager: boolean;
  /** What was submitted cannot be taken back, and waits for a second yes. */
  readonly confirming: boolean;
  /** Whether the odds are switched on. */
  readonly odds: boolean;
  readonly remark: Remark | null;
}

export function clearUiState({ rules, round }: View): UiState {
  return {
    draft: emptyDraft(rules),
    typed: "",
    marks: {},
    round: round.index,
    detour: null,
    recalled: null,
    eager: false,
    confirming: false,
    odds: false,
    remark: null,
  };
}
