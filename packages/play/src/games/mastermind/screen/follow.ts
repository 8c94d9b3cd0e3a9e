import type { Mastermind } from "@pegbox/core/mastermind";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import { carryOver, emptyDraft } from "./draft.ts";
import { clearUiState, type Detour, type UiState } from "./uiState.ts";

/** Tidies the UI state for the position that a move has brought. */
export function uiStateAfterMove(
  uiState: UiState,
  before: MatchSnapshot<Mastermind>,
  snapshot: MatchSnapshot<Mastermind>,
): UiState {
  const { view, here } = snapshot;
  const { round, last } = view;
  // Watchers have nothing to press, so they move on when the next round's first guess comes.
  if (uiState.round < round.index && here.length === 0 && round.rows.length > 0)
    return clearUiState(view);

  const moved = snapshot.moves !== before.moves;
  const mine = moved && last !== null && here.includes(last.seat);
  // What the other side does leaves a half-made guess or a detour alone.
  if (moved && !mine && uiState.detour?.type !== "swap" && round.phase !== "over") return uiState;

  let { draft } = uiState;
  if (moved && last?.type === "guess") draft = carryOver(draft);
  if (moved && (last?.type === "set" || last?.type === "keep" || last?.type === "show")) {
    draft = emptyDraft(view.rules);
  }
  if (round.phase === "show" || (moved && !here.includes(round.breaker))) {
    draft = emptyDraft(view.rules);
  }
  return uiStateForDetour({ ...uiState, draft, recalled: null, detour: null }, snapshot, null);
}

/** Sets the UI state out for a detour or, with null, for what the game itself waits for. */
export function uiStateForDetour(
  uiState: UiState,
  snapshot: MatchSnapshot<Mastermind>,
  asked: Detour | null,
): UiState {
  const { rules, round } = snapshot.view;
  const mustMend = round.phase === "mend" && snapshot.viewer === round.setter;
  const row = round.contradiction?.suspects.at(-1) ?? round.rows.length - 1;
  const detour = asked ?? (mustMend ? { type: "mend" as const, row } : null);
  const entersCode = [detour, uiState.detour].some(
    (at) => at?.type === "swap" || at?.type === "show",
  );
  const draft = entersCode ? emptyDraft(rules) : uiState.draft;
  return { ...uiState, detour, draft, typed: "", remark: null, confirming: false };
}
