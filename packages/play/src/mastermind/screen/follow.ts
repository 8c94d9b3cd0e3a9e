import type { Mastermind } from "@pegbox/core/mastermind";
import type { Scene } from "../../sitting.ts";
import { clearDesk, type Desk, type Detour } from "./desk.ts";
import { carryOver, emptyDraft } from "./draft.ts";

/** Tidies the desk for the position that a move has brought. */
export function deskAfterMove(
  desk: Desk,
  before: Scene<Mastermind>,
  scene: Scene<Mastermind>,
): Desk {
  const { view, here } = scene;
  const { round, last } = view;
  // Watchers have nothing to press, so they move on when the next round's first guess comes.
  if (desk.round < round.index && here.length === 0 && round.rows.length > 0)
    return clearDesk(view);

  const moved = scene.moves !== before.moves;
  const mine = moved && last !== null && here.includes(last.seat);
  // What the other side does leaves a half-made guess or a detour alone.
  if (moved && !mine && desk.detour?.type !== "swap" && round.phase !== "over") return desk;

  let { draft } = desk;
  if (moved && last?.type === "guess") draft = carryOver(draft);
  if (moved && (last?.type === "set" || last?.type === "keep" || last?.type === "show")) {
    draft = emptyDraft(view.rules);
  }
  if (round.phase === "show" || (moved && !here.includes(round.breaker))) {
    draft = emptyDraft(view.rules);
  }
  return deskForDetour({ ...desk, draft, recalled: null, detour: null }, scene, null);
}

/** Sets the desk out for a detour or, with null, for what the game itself waits for. */
export function deskForDetour(desk: Desk, scene: Scene<Mastermind>, asked: Detour | null): Desk {
  const { rules, round } = scene.view;
  const mustMend = round.phase === "mend" && scene.viewer === round.setter;
  const row = round.contradiction?.suspects.at(-1) ?? round.rows.length - 1;
  const detour = asked ?? (mustMend ? { type: "mend" as const, row } : null);
  const entersCode = [detour, desk.detour].some((at) => at?.type === "swap" || at?.type === "show");
  const draft = entersCode ? emptyDraft(rules) : desk.draft;
  return { ...desk, detour, draft, typed: "", message: null, confirming: false };
}
