import { ok, type Result, refuse } from "@pegbox/core";
import { fits, formatFeedback, type Mastermind, type Move } from "@pegbox/core/mastermind";
import { m as rulesWords } from "@pegbox/messages/mastermind-rules";
import { m } from "@pegbox/messages/mastermind-screen";
import type { MatchHandle } from "../../../frame/matchHandle.ts";
import { codeRulesMessage } from "../words.ts";
import { codeOf } from "./draft.ts";
import type { UiState } from "./uiState.ts";
import { isOverlooked, type ViewModel } from "./viewModel.ts";

/** The refusals of a code that quote some of it. */
const TELLING = ["unknown-colour", "repeated-colour"];

/** The move that has been put together on the UI state. */
export function moveOf({ task, answering, snapshot }: ViewModel, uiState: UiState): Result<Move> {
  if (answering !== null) {
    if (uiState.typed === "" || answering.feedback === undefined) {
      return refuse("no-answer", m.noAnswer());
    }
    const feedback = formatFeedback(answering.feedback);
    const { row } = answering;
    return ok(task === "mend" ? { type: "mend", row, feedback } : { type: "answer", feedback });
  }
  const code = codeOf(uiState.draft);
  if (code === null) return refuse("short-row", m.shortRow({ pegs: snapshot.view.rules.pegs }));
  return ok({ type: task === "set" || task === "show" ? task : "guess", code });
}

/** Whether a slip in this move would end the game, or overwrite answers that seemed sound. */
export function needsConfirming(move: Move, { answering, round, snapshot }: ViewModel): boolean {
  if (move.type === "show") return round.contradiction === null && !fits(move.code, round.rows);
  return answering?.feedback?.black === snapshot.view.rules.pegs && answering.feedback.white === 0;
}

/** Sends a move for the person whose role it belongs to. */
export async function sendMove(handle: MatchHandle<Mastermind>, move: Move): Promise<Result<null>> {
  const snapshot = handle.snapshot();
  const { rules, round } = snapshot.view;
  if (snapshot.sending) return refuse("sending", m.stillSending());
  const breaks = move.type === "guess" || move.type === "resign";
  const seat = breaks ? round.breaker : round.setter;
  // The one thing that a person may do for the computer is to swap its guess, as at a real board.
  const swaps = move.type === "guess" && round.phase !== "guess";
  if (!snapshot.here.includes(seat) && !swaps) {
    return refuse("wrong-role", rulesWords.wrongRole({ role: breaks ? "breaker" : "setter" }));
  }
  const sent = await handle.send(move, seat);
  const secret = move.type === "set" || (move.type === "show" && isOverlooked(snapshot, round));
  return !sent.ok && secret && TELLING.includes(sent.error.code)
    ? refuse(sent.error.code, codeRulesMessage(rules))
    : sent;
}
