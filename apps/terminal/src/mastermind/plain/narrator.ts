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
  type MastermindScreen,
} from "@pegbox/play/mastermind";
import type { Talk } from "../../frame/plain/talk.ts";

/** Tells each move and result as it comes. Returns a list that gains each round as it ends. */
export function narrate(screen: MastermindScreen, talk: Talk): RoundView[] {
  const ended: RoundView[] = [];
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
    if (round.phase === "over" && told?.phase !== "over") {
      talk.say(...ending(scene, round));
      ended.push(round);
    }
  }

  function tell(): void {
    const { scene, round, task } = screen.snapshot();
    if (scene.warning !== null && scene.warning !== warned) {
      process.stderr.write(`Warning: ${scene.warning}\n`);
    }
    warned = scene.warning;
    const rounds = [...scene.view.finished, scene.view.round];
    for (const next of rounds.slice(told?.index ?? round.index)) {
      if (next.index !== told?.index) told = undefined;
      tellRound(scene, next);
      told = next;
    }
    if (task === "between") screen.submit();
  }

  screen.subscribe(tell);
  tell();
  return ended;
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
