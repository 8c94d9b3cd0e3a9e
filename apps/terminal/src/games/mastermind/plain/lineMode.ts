import type { Seat } from "@pegbox/core";
import {
  colourName,
  formatFeedback,
  type Mastermind,
  type Move,
  palette,
  type Rules,
} from "@pegbox/core/mastermind";
import type { MatchSnapshot } from "@pegbox/play";
import {
  createMastermindScreen,
  type MastermindScreen,
  mayMend,
  ruleFacts,
  rulesTitle,
  speakFeedback,
  type ViewModel,
} from "@pegbox/play/games/mastermind";
import type { LineMode } from "../../../frame/game.ts";
import type { LineIO } from "../../../frame/plain/lineIO.ts";
import { flagsFor } from "../flags.ts";
import { type Match, openMatch } from "../match.ts";
import { howToPlay } from "./lessons.ts";
import { explainCunning, lookUp } from "./lookUp.ts";
import { narrate } from "./narrator.ts";
import { readRequest } from "./requests.ts";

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
  await playLineMode(match, screen, io);
  screen.close();
  await match.close();
  io.say(...offerReview(handle.snapshot()));
  return summarise(handle.snapshot());
}

function introduce(rules: Rules): string[] {
  const colours = [...palette(rules)].map((colour) => `${colour} ${colourName(colour)}`);
  return [
    `Mastermind, ${rulesTitle(rules)} rules: ${ruleFacts(rules).join(", ")}.`,
    ...(rules.digits ? [] : [`Colours: ${colours.join(", ")}.`]),
    "Type help for the other things that you can type.",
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
      throw new Error(snapshot.warning ?? "The computer could not move.");
    }
    if (task === "set" && (match.ownFeedback || !(snapshot.refereed || masked))) {
      await screen.play({ type: "keep" });
      continue;
    }
    const line = await io.ask(questionOf(viewModel), { secret: task === "set" });
    const request = line === null ? null : readRequest(line, round);
    if (request === null || (request.ok && request.value === "quit")) {
      const saved = snapshot.moves > 0 && snapshot.warning === null && !snapshot.refereed;
      if (saved) io.say("Saved. Go on with: pegbox resume");
      return;
    }
    if (!request.ok) io.refuse(request.error.reason);
    else if (typeof request.value === "object") await play(screen, io, request.value);
    else if (request.value !== "quit") io.say(...(await lookUp(screen, request.value)));
  }
}

function questionOf({ task, round, snapshot }: ViewModel): string {
  const { view, here, players, refereed } = snapshot;
  const to = (seat: Seat, question: string): string =>
    here.length > 1
      ? `${players[seat]?.name}, ${question}`
      : question.charAt(0).toUpperCase() + question.slice(1);
  switch (task) {
    case "set":
      return to(round.setter, refereed ? "your code?" : "your code? It is not shown as you type.");
    case "answer":
      return to(round.setter, "your feedback?");
    case "mend":
      return to(
        round.setter,
        `new feedback for row ${round.rows.length}, or edit ROW FEEDBACK, or code CODE?`,
      );
    case "show":
      return to(round.setter, "the guessing is over. Your code?");
    default:
      return to(
        round.breaker,
        `your guess for turn ${round.rows.length + 1} of ${view.rules.turns}?`,
      );
  }
}

async function play(screen: MastermindScreen, io: LineIO, asked: Move): Promise<void> {
  const unseen = asked.type === "show" && asked.code === "" && mayMend(screen.snapshot());
  const code =
    unseen && (await io.ask("Your code? It is not shown as you type.", { secret: true }));
  if (code === null) return;
  const move: Move = code === false ? asked : { type: "show", code };
  const sent = await screen.play(move);
  if (!sent.ok) return io.refuse(sent.error.reason);
  const { round } = screen.snapshot();
  const mended = move.type === "mend" && round.phase !== "over" && round.rows[move.row];
  if (mended) io.say(`Row ${move.row + 1} is now ${speakFeedback(mended.feedback)}.`);
}

/** Line mode ends with the game, so its review is a command of its own. */
function offerReview({
  view: { round, rules },
  status,
  here,
}: MatchSnapshot<Mastermind>): string[] {
  if (!status.over || round.rows.length === 0 || !here.includes(round.breaker)) return [];
  const codes = [round.code, ...round.rows.map((row) => row.guess)].join(",");
  return [
    ["For the coach's review: pegbox mastermind review", codes, ...flagsFor(rules)].join(" "),
  ];
}

function summarise({ id, view, status, help }: MatchSnapshot<Mastermind>): object {
  const games = [...view.finished, view.round].map(({ phase, code, outcome, rows }) => ({
    outcome,
    code: phase === "over" ? code : null,
    rows: rows.map(({ guess, feedback }) => ({ guess, feedback: formatFeedback(feedback) })),
  }));
  return { id, over: status.over, help, scores: view.scores, games };
}
