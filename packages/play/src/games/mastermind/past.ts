import type { PastGame } from "@pegbox/ai/mastermind";
import { type Mastermind, type RoundView, sameBoard, type View } from "@pegbox/core/mastermind";
import type { EarlierMatch } from "../../frame/runtime.ts";

/** The breaker's games on this board before `round`, oldest first: what the cunning setter studies. */
export function pastGames(
  earlier: readonly EarlierMatch<Mastermind>[],
  view: View,
  round: RoundView,
): PastGame[] {
  const before = earlier
    .filter((match) => sameBoard(match.view.rules, view.rules))
    .flatMap(({ players, view: { finished, round: last } }) =>
      // With two people at the screen there is no telling whose habits those were.
      [...finished, last].filter(
        ({ setter, breaker }) => players[setter]?.bot && !players[breaker]?.bot,
      ),
    );
  const inThisMatch = view.finished.filter(
    ({ index, breaker }) => index < round.index && breaker === round.breaker,
  );
  return [...before, ...inThisMatch].flatMap(({ code, rows }) => (code ? [{ code, rows }] : []));
}
