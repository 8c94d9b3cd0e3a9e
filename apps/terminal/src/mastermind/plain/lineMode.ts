import { printable, type Seat } from "@pegbox/core";
import {
  colourName,
  formatFeedback,
  formatRow,
  type Mastermind,
  type Move,
  palette,
  type Rules,
} from "@pegbox/core/mastermind";
import type { Scene } from "@pegbox/play";
import {
  describeAdvice,
  pastGames,
  ruleFacts,
  rulesTitle,
  speakFeedback,
} from "@pegbox/play/mastermind";
import type { LineMode } from "../../frame/game.ts";
import type { Talk } from "../../frame/plain/talk.ts";
import { flagsFor } from "../flags.ts";
import { type Match, openMatch } from "../match.ts";
import { outlookLines, reviewLines } from "./coaching.ts";
import { howToPlay } from "./lessons.ts";
import { createNarrator } from "./narrator.ts";
import { HELP, readRequest, type Word } from "./requests.ts";

export const lineMode: LineMode = {
  howToPlay,
  play: async (house, talk, opening) => playInLines(await openMatch(house, opening, 0), talk),
};

export async function playInLines(match: Match, talk: Talk): Promise<object> {
  const { sitting } = match;
  const narrate = createNarrator(talk, sitting.snapshot());
  talk.say(...introduce(sitting.snapshot().view.rules));
  narrate(sitting.snapshot());
  sitting.subscribe(() => narrate(sitting.snapshot()));
  await converse(match, talk);
  await match.close();
  talk.say(...offerReview(sitting.snapshot()));
  return summarise(sitting.snapshot());
}

function introduce(rules: Rules): string[] {
  const colours = [...palette(rules)].map((colour) => `${colour} ${colourName(colour)}`);
  return [
    `Mastermind, ${rulesTitle(rules)} rules: ${ruleFacts(rules).join(", ")}.`,
    ...(rules.digits ? [] : [`Colours: ${colours.join(", ")}.`]),
    "Type help for the other things that you can type.",
  ];
}

async function converse(match: Match, talk: Talk): Promise<void> {
  const { sitting } = match;
  let explained = sitting.snapshot().view.finished.length;
  for (;;) {
    await sitting.settled();
    const scene = sitting.snapshot();
    const { round } = scene.view;
    explained = await explainCunning(match, talk, explained);
    if (scene.status.over) return;
    if (!scene.status.toMove.some((seat) => scene.here.includes(seat))) {
      throw new Error(scene.warning ?? "The computer could not move.");
    }
    const keeps = match.ownFeedback || !(scene.refereed || scene.here.includes(round.breaker));
    if (round.phase === "set" && keeps) {
      await sitting.send({ type: "keep" });
      continue;
    }
    const line = await talk.ask(questionOf(scene), { secret: round.phase === "set" });
    const request = line === null ? null : readRequest(line, round);
    if (request === null || (request.ok && request.value === "quit")) {
      const saved = scene.moves > 0 && scene.warning === null && !scene.refereed;
      if (saved) talk.say("Saved. Go on with: pegbox resume");
      return;
    }
    if (!request.ok) talk.refuse(request.error.reason);
    else if (typeof request.value === "object") await play(match, talk, request.value);
    else if (request.value !== "quit") talk.say(...(await lookUp(match, request.value)));
  }
}

function questionOf({
  view: { round, rules },
  here,
  players,
  refereed,
}: Scene<Mastermind>): string {
  const to = (seat: Seat, question: string): string =>
    here.length > 1
      ? `${players[seat]?.name}, ${question}`
      : question.charAt(0).toUpperCase() + question.slice(1);
  switch (round.phase) {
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
      return to(round.breaker, `your guess for turn ${round.rows.length + 1} of ${rules.turns}?`);
  }
}

async function play({ sitting }: Match, talk: Talk, move: Move): Promise<void> {
  const { view, here } = sitting.snapshot();
  const { breaker, setter, phase } = view.round;
  const seat = move.type === "guess" || move.type === "resign" ? breaker : setter;
  // The one thing that a person may do for the computer is to swap its guess, as at a real board.
  if (!here.includes(seat) && !(move.type === "guess" && phase !== "guess")) {
    talk.refuse(`Only the ${seat === breaker ? "breaker" : "setter"} may do that.`);
    return;
  }
  const sent = await sitting.send(move, seat);
  if (!sent.ok) {
    const secret = move.type === "set" && sent.error.code !== "wrong-length";
    talk.refuse(secret ? describeCodeRules(view.rules) : sent.error.reason);
    return;
  }
  const { round } = sitting.snapshot().view;
  const mended = move.type === "mend" && round.phase !== "over" && round.rows[move.row];
  if (mended) talk.say(`Row ${move.row + 1} is now ${speakFeedback(mended.feedback)}.`);
}

/** Says what is wrong with a secret code without quoting any of it. */
function describeCodeRules(rules: Rules): string {
  const repeats = rules.repeats ? "" : ", with no repeats";
  return `A code is ${rules.pegs} of ${[...palette(rules)].join(" ")}${repeats}.`;
}

async function lookUp(
  { sitting, thinker }: Match,
  word: Exclude<Word, "quit">,
): Promise<readonly string[]> {
  const { view, here } = sitting.snapshot();
  const { rules, round } = view;
  const played = { rules, rows: round.rows };
  const noteHelp = (): void => {
    if (here.includes(round.breaker) && round.phase !== "set") sitting.noteHelp(word);
  };
  if (word === "help") return HELP;
  if (word === "rules") return howToPlay();
  if (word === "board") {
    const rows = round.rows.map((row, at) => `${at + 1}. ${formatRow(row)}`);
    return rows.length === 0 ? ["No guess has been scored yet."] : rows;
  }
  if (sitting.snapshot().refereed) return ["There is no help at a table."];
  if (round.contradiction !== null) return ["No code fits the answers. Mend a row first."];
  if (word === "review") {
    if (round.rows.length > 0) noteHelp();
    const { rows } = round.rows.length === 0 ? (view.finished.at(-1) ?? round) : round;
    return reviewLines(await thinker.run("review", { rules, rows }));
  }
  if (word === "hint" && round.outcome !== null) return ["The guessing is over."];
  noteHelp();
  if (word === "odds") return outlookLines(rules, await thinker.run("outlook", played));
  const advice = await thinker.run("hint", played);
  return [advice.ok ? describeAdvice(advice.value) : advice.error.reason];
}

/** Says what the cunning setter exploited in each round that has ended since `from`. */
async function explainCunning(
  { sitting, thinker }: Match,
  talk: Talk,
  from: number,
): Promise<number> {
  const { view, players } = sitting.snapshot();
  const ended = [...view.finished, view.round].filter(({ phase }) => phase === "over");
  for (const round of ended.slice(from)) {
    const { code, setter } = round;
    if (code === null || players[setter]?.bot?.setter !== "cunning") continue;
    const past = pastGames(await sitting.earlier(), view, round);
    talk.say(printable(await thinker.run("explainCunning", { board: view.rules, past, code })));
  }
  return ended.length;
}

/** Line mode ends with the game, so its review is a command of its own. */
function offerReview({ view: { round, rules }, status, here }: Scene<Mastermind>): string[] {
  if (!status.over || round.rows.length === 0 || !here.includes(round.breaker)) return [];
  const codes = [round.code, ...round.rows.map((row) => row.guess)].join(",");
  return [
    ["For the coach's review: pegbox mastermind review", codes, ...flagsFor(rules)].join(" "),
  ];
}

function summarise({ id, view, status, help }: Scene<Mastermind>): object {
  const games = [...view.finished, view.round].map(({ phase, code, outcome, rows }) => ({
    outcome,
    code: phase === "over" ? code : null,
    rows: rows.map(({ guess, feedback }) => ({ guess, feedback: formatFeedback(feedback) })),
  }));
  return { id, over: status.over, help, scores: view.scores, games };
}
