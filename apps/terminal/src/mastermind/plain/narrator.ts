import {
  describeContradiction,
  formatRow,
  type Mastermind,
  type RoundView,
} from "@pegbox/core/mastermind";
import type { Scene } from "@pegbox/play";
import {
  describeCode,
  describeCorrection,
  describeMatchEnd,
  describeOutcome,
  describePromise,
  describeScores,
} from "@pegbox/play/mastermind";
import type { Talk } from "../../frame/plain/talk.ts";

/** Returns a function that tells whatever has happened since it was last called. */
export function createNarrator(
  talk: Talk,
  first: Scene<Mastermind>,
): (scene: Scene<Mastermind>) => void {
  let index = first.view.round.index;
  let told: RoundView | undefined;
  let warned: string | null = null;

  function tellRound(scene: Scene<Mastermind>, round: RoundView): void {
    if (told === undefined) talk.say(...opening(scene, round));
    if ((told?.phase ?? "set") === "set" && round.phase !== "over") {
      talk.say(...some(describePromise(scene, round)));
    }
    if (!told?.corrections.length) talk.say(...round.corrections.map(describeCorrection));
    for (const [at, row] of round.rows.entries()) {
      if (at >= (told?.rows.length ?? 0)) talk.say(`${at + 1}. ${formatRow(row)}`);
    }
    if (round.contradiction !== null && round.contradiction !== told?.contradiction) {
      talk.say(describeContradiction(round.contradiction));
    }
    if (
      round.pending !== null &&
      round.pending !== told?.pending &&
      scene.here.includes(round.setter)
    ) {
      talk.say(`Guess ${round.rows.length + 1}: ${round.pending}`);
    }
    if (round.phase === "over" && told?.phase !== "over") talk.say(...ending(scene, round));
    told = round;
  }

  return (scene) => {
    if (scene.warning !== null && scene.warning !== warned) {
      process.stderr.write(`Warning: ${scene.warning}\n`);
    }
    warned = scene.warning;
    for (const round of scene.view.finished.slice(index)) {
      tellRound(scene, round);
      index++;
      told = undefined;
    }
    tellRound(scene, scene.view.round);
  };
}

function opening({ players, view }: Scene<Mastermind>, round: RoundView): string[] {
  const game = view.rules.games > 1 ? `Game ${round.index + 1} of ${view.rules.games}. ` : "";
  return [
    `${game}Setter: ${players[round.setter]?.name}. Breaker: ${players[round.breaker]?.name}.`,
  ];
}

function ending(scene: Scene<Mastermind>, round: RoundView): string[] {
  return [
    describeOutcome(scene, round),
    ...some(round.code && describeCode(round.code)),
    ...some(describePromise(scene, round)),
    ...some(scene.view.rules.games > 1 ? `Score: ${describeScores(scene)}.` : null),
    ...some(describeMatchEnd(scene)),
  ];
}

function some(line: string | null): string[] {
  return line === null ? [] : [line];
}
