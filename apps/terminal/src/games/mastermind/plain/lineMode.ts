import { messageOf, type Seat } from "@pegbox/core";
import {
  colourName,
  formatFeedback,
  type Mastermind,
  type Move,
  noteOnFeedback,
  palette,
  type Rules,
} from "@pegbox/core/mastermind";
import { say, type Word } from "@pegbox/messages";
import { t } from "@pegbox/messages/mastermind-lines";
import { t as words } from "@pegbox/messages/mastermind-screen";
import type { MatchSnapshot } from "@pegbox/play";
import {
  createMastermindScreen,
  type MastermindScreen,
  mayMend,
  objectionTo,
  ruleFacts,
  rulesTitle,
  seatName,
  speakFeedback,
  type ViewModel,
} from "@pegbox/play/games/mastermind";
import type { LineMode } from "../../../frame/game.ts";
import { warn } from "../../../frame/output.ts";
import type { LineIO } from "../../../frame/plain/lineIO.ts";
import { isYes } from "../../../frame/plain/typedWords.ts";
import { flagsFor } from "../flags.ts";
import { type Match, openMatch } from "../match.ts";
import { howToPlay } from "./lessons.ts";
import { explainCunning, lookUp } from "./lookUp.ts";
import { narrate } from "./narrator.ts";
import { inNotation, readRequest } from "./requests.ts";
import { speaking } from "./speech.ts";

export const lineMode: LineMode = {
  howToPlay,
  play: async (app, io, source) => playInLines(await openMatch(app, source, 0), io),
};

export async function playInLines(match: Match, io: LineIO): Promise<object> {
  const { handle, runner } = match;
  const screen = createMastermindScreen(handle, runner, { reviews: false });
  // Lines are whole moves, so nothing that the full screen left half done goes on here.
  screen.detour(null);
  io.say(...introduce(handle.snapshot().view.rules));
  await screen.ready;
  await playLineMode(match, screen, speaking(io, handle.snapshot().view.rules));
  screen.close();
  await match.close();
  io.say(...offerReview(handle.snapshot()));
  return summarise(handle.snapshot());
}

function introduce(rules: Rules): string[] {
  const colours = [...palette(rules)].map((colour) => `${colour} ${colourName(colour)}`);
  return [
    t.introduction({ title: rulesTitle(rules), facts: ruleFacts(rules) }),
    ...(rules.digits ? [] : [t.colours({ colours })]),
    t.typeHelp(),
  ];
}

async function playLineMode(match: Match, screen: MastermindScreen, io: LineIO): Promise<void> {
  const ended = narrate(screen, io);
  for (;;) {
    await match.handle.settled();
    for (const round of ended.splice(0)) io.say(...(await explainCunning(screen, round)));
    const viewModel = screen.snapshot();
    const { task, snapshot, round, masked } = viewModel;
    if (snapshot.status.over) return;
    if (!snapshot.status.toMove.some((seat) => snapshot.here.includes(seat))) {
      throw new Error(snapshot.warning ?? t.computerStuck());
    }
    if (task === "set" && (match.ownFeedback || !(snapshot.refereed || masked))) {
      await screen.play({ type: "keep" });
      continue;
    }
    const line = await io.ask(questionOf(viewModel), { secret: task === "set" });
    const request = line === null ? null : readRequest(line, round);
    if (request === null || (request.ok && request.value === "quit")) {
      const saved = snapshot.moves > 0 && snapshot.warning === null && !snapshot.refereed;
      if (saved) io.say(t.saved({ command: "pegbox resume" }));
      return;
    }
    if (!request.ok) io.refuse(messageOf(request.error));
    else if (typeof request.value === "object") await play(screen, io, request.value);
    else if (request.value !== "quit")
      io.say(...(await lookUp(screen, request.value, io.screenReader)));
  }
}

function questionOf({ task, round, snapshot }: ViewModel): string {
  const { view, here, refereed } = snapshot;
  // People who share a screen are asked by name.
  const to = (seat: Seat): { named: boolean; name: Word } => ({
    named: here.length > 1,
    name: seatName(snapshot, seat),
  });
  switch (task) {
    case "set":
      return (refereed ? t.askCode : t.askCodeUnseen)(to(round.setter));
    case "answer":
      return t.askFeedback(to(round.setter));
    case "mend":
      return t.askMend({ ...to(round.setter), row: round.rows.length });
    case "show":
      return t.askShow(to(round.setter));
    default:
      return t.askGuess({
        ...to(round.breaker),
        turn: round.rows.length + 1,
        turns: view.rules.turns,
      });
  }
}

async function play(screen: MastermindScreen, io: LineIO, asked: Move): Promise<void> {
  const unseen = asked.type === "show" && asked.code === "" && mayMend(screen.snapshot());
  const code =
    unseen && (await io.ask(t.askCodeUnseen({ named: false, name: "" }), { secret: true }));
  if (code === null) return;
  const { rules } = screen.snapshot().snapshot.view;
  const read = inNotation(rules, code === false ? asked : { type: "show", code });
  if (!read.ok) return io.refuse(messageOf(read.error));
  const move = read.value;
  const note = "feedback" in asked ? noteOnFeedback(asked.feedback) : null;
  warn(note && say(note));
  if (move.type === "guess" && !(await passesCheck(screen, io, move.code))) return;
  const sent = await screen.play(move);
  if (!sent.ok) return io.refuse(messageOf(sent.error));
  const { round } = screen.snapshot();
  const mended = move.type === "mend" && round.phase !== "over" && round.rows[move.row];
  if (mended) io.say(t.mended({ row: move.row + 1, keyPegs: speakFeedback(mended.feedback) }));
}

/** Refuses, or asks about, a guess that cannot be the code, if the player has chosen so. */
async function passesCheck(screen: MastermindScreen, io: LineIO, guess: string): Promise<boolean> {
  const { check, task, round } = screen.snapshot();
  if (task !== "guess" || check === null || check === "allow") return true;
  const objection = objectionTo(guess, round.rows);
  if (objection === null) return true;
  if (check === "refuse") {
    io.refuse(words.hardMode({ objection }));
    return false;
  }
  io.say(say(objection));
  return isYes(await io.ask(t.askPlayAnyway({ yes: "yes", no: "no" })));
}

/** Line mode ends with the game, so its review is a command of its own. */
function offerReview({
  view: { round, rules },
  status,
  here,
}: MatchSnapshot<Mastermind>): string[] {
  if (!status.over || round.rows.length === 0 || !here.includes(round.breaker)) return [];
  const codes = [round.code, ...round.rows.map((row) => row.guess)].join(",");
  const command = ["pegbox mastermind review", codes, ...flagsFor(rules)].join(" ");
  return [t.offerReview({ command })];
}

function summarise({ id, view, status, help }: MatchSnapshot<Mastermind>): object {
  const games = [...view.finished, view.round].map(({ phase, code, outcome, rows }) => ({
    outcome,
    code: phase === "over" ? code : null,
    rows: rows.map(({ guess, feedback }) => ({ guess, feedback: formatFeedback(feedback) })),
  }));
  return { id, over: status.over, help, scores: view.scores, games };
}
