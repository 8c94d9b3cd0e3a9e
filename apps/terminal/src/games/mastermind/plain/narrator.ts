import {
  describeContradiction,
  formatRow,
  type Mastermind,
  type RoundView,
} from "@pegbox/core/mastermind";
import { say, type Word } from "@pegbox/messages";
import { t } from "@pegbox/messages/mastermind-lines";
import type { MatchSnapshot } from "@pegbox/play";
import {
  correctionMessage,
  describePromise,
  type MastermindScreen,
  matchEndMessage,
  outcomeMessage,
  scoreMessages,
  seatName,
} from "@pegbox/play/games/mastermind";
import type { LineIO } from "../../../frame/plain/lineIO.ts";

/** Tells each move and result as it comes. Returns a list that gains each round as it ends. */
export function narrate(screen: MastermindScreen, io: LineIO): RoundView[] {
  const ended: RoundView[] = [];
  let told: RoundView | undefined;
  let warned: string | null = null;

  // Sixteen hex digits are long to listen to, so they wait until they are asked for.
  function promiseOf(snapshot: MatchSnapshot<Mastermind>, round: RoundView): string | null {
    return io.screenReader && round.fingerprint !== null ? null : describePromise(snapshot, round);
  }

  function tellRound(snapshot: MatchSnapshot<Mastermind>, round: RoundView): void {
    if (told === undefined) io.say(roles(snapshot, round));
    if ((told?.phase ?? "set") === "set" && round.phase !== "over") {
      io.say(...some(promiseOf(snapshot, round)));
    }
    if (!told?.corrections.length) io.say(...round.corrections.map(correctionMessage).map(say));
    for (const [at, row] of round.rows.entries()) {
      if (at >= (told?.rows.length ?? 0)) io.say(`${at + 1}. ${formatRow(row)}`);
    }
    if (round.contradiction !== null && round.contradiction !== told?.contradiction) {
      io.say(describeContradiction(round.contradiction));
    }
    if (
      round.pending !== null &&
      round.pending !== told?.pending &&
      snapshot.here.includes(round.setter)
    ) {
      io.say(t.guess({ turn: round.rows.length + 1, guess: round.pending }));
    }
    if (round.phase === "over" && told?.phase !== "over") {
      io.say(...ending(snapshot, round, promiseOf(snapshot, round)));
      ended.push(round);
    }
  }

  function tell(): void {
    const { snapshot, round, task } = screen.snapshot();
    if (snapshot.warning !== null && snapshot.warning !== warned) {
      process.stderr.write(`${t.warning({ warning: snapshot.warning })}\n`);
    }
    warned = snapshot.warning;
    const rounds = [...snapshot.view.finished, snapshot.view.round];
    for (const next of rounds.slice(told?.index ?? round.index)) {
      if (next.index !== told?.index) told = undefined;
      tellRound(snapshot, next);
      told = next;
    }
    if (task === "between") screen.submit();
  }

  screen.subscribe(tell);
  tell();
  return ended;
}

function roles(snapshot: MatchSnapshot<Mastermind>, round: RoundView): string {
  const { games } = snapshot.view.rules;
  const names = {
    setter: seatName(snapshot, round.setter),
    breaker: seatName(snapshot, round.breaker),
  };
  return games > 1 ? t.rolesInMatch({ ...names, game: round.index + 1, games }) : t.roles(names);
}

function ending(
  snapshot: MatchSnapshot<Mastermind>,
  round: RoundView,
  promise: string | null,
): string[] {
  return [
    say(outcomeMessage(snapshot, round)),
    ...some(round.code && t.codeWas({ code: round.code })),
    ...some(promise),
    ...some(snapshot.view.rules.games > 1 ? t.score({ scores: scoreMessages(snapshot) }) : null),
    ...some(matchEndMessage(snapshot)),
  ];
}

function some(line: Word | null): string[] {
  return line === null ? [] : [say(line)];
}
