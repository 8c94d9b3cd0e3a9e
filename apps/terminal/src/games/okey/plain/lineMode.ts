import { messageOf } from "@pegbox/core";
import type { Okey } from "@pegbox/core/okey";
import { type Message, say } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/okey-lines";
import { m as rules } from "@pegbox/messages/okey-rules";
import type { JobRunner, MatchHandle, MatchSnapshot } from "@pegbox/play";
import {
  createOkeyScreen,
  describeDeal,
  type OkeyJobs,
  type OkeyScreen,
  ruleFacts,
  type SortOrder,
  showsTileCodes,
  type ViewModel,
} from "@pegbox/play/games/okey";
import type { LineMode } from "../../../frame/game.ts";
import type { LineIO } from "../../../frame/plain/lineIO.ts";
import { warnOfBlack } from "../blackLetter.ts";
import { openMatch } from "../match.ts";
import { sheetLines } from "../sheet.ts";
import { howToPlay, logLines, pileLines, rackLines, resultLines, tableLines } from "./report.ts";
import { HELP, type Request, readRequest } from "./requests.ts";
import { speakScores, spelling } from "./speech.ts";

/** The screen and its scroll-back. */
const CLEAR = "\x1b[H\x1b[2J\x1b[3J";

export const lineMode: LineMode = {
  howToPlay,
  async play(app, io, source) {
    const { handle, runner, close } = await openMatch(app, source, "instant");
    await playInLines(handle, runner, io);
    await close();
    return summarise(handle.snapshot());
  },
};

export async function playInLines(
  handle: MatchHandle<Okey>,
  runner: JobRunner<OkeyJobs>,
  lines: LineIO,
): Promise<void> {
  const io = lines.screenReader || !showsTileCodes() ? spelling(lines) : lines;
  const screen = createOkeyScreen(handle, runner);
  io.say(
    t.opening({ facts: ruleFacts(handle.snapshot().view.rules) }),
    io.screenReader ? t.spokenNotation() : t.notation(),
    describeDeal(handle.snapshot()),
  );
  narrate(screen, io);
  await playLineMode(screen, io, handle.settled);
  screen.close();
}

/** Tells each move, result and warning as it comes. */
function narrate(screen: OkeyScreen, io: LineIO): void {
  let before: ViewModel | undefined;
  function tell(): void {
    const [was, viewModel] = [before, screen.snapshot()];
    const { snapshot, result, latest, rack } = viewModel;
    before = viewModel;
    const shared = snapshot.here.length > 1 && process.stdout.isTTY;
    if (shared && was?.rack && rack === null) process.stdout.write(CLEAR);
    if (snapshot.warning !== null && snapshot.warning !== was?.snapshot.warning) {
      io.say(t.warning({ warning: snapshot.warning }));
    }
    if (latest !== was?.latest && latest.length > 0) io.say(viewModel.news);
    if (result === null || result === was?.result) return;
    io.say(
      ...resultLines(viewModel, result, io.screenReader),
      snapshot.status.over ? viewModel.prompt : describeDeal(snapshot),
    );
    screen.proceed();
  }
  screen.subscribe(tell);
  tell();
}

async function playLineMode(
  screen: OkeyScreen,
  io: LineIO,
  settled: () => Promise<void>,
): Promise<void> {
  let order: SortOrder = "melds";
  let shownAt = -1;
  for (;;) {
    await settled();
    const { task, snapshot } = screen.snapshot();
    if (task === "over") return;
    if (task === "wait") throw new Error(snapshot.warning ?? t.botFailed());
    if (task !== "handover" && shownAt !== snapshot.moves) {
      shownAt = snapshot.moves;
      screen.sort(order);
      const { advice, remark } = screen.snapshot();
      io.say(
        ...tableLines(screen.snapshot(), io.screenReader),
        ...(advice && remark ? [say(remark.message)] : []),
      );
    }
    const line = await io.ask(questionOf(screen.snapshot()));
    if (line === null) return;
    warnOfBlack(line, io.say);
    const request = readRequest(line);
    if (!request.ok) {
      io.refuse(messageOf(request.error));
      continue;
    }
    const { word } = request.value;
    if (word === "quit") return;
    if (word === "sort" || word === "pairs") order = word === "sort" ? "melds" : "pairs";
    const refusal = await carryOut(screen, io, request.value);
    if (refusal !== null) io.refuse(refusal);
  }
}

function questionOf({ task, prompt, doubt }: ViewModel): string {
  if (task === "handover") return t.askReady({ prompt });
  return doubt === null ? prompt : t.askYesOrNo({ prompt });
}

/** Returns why not, if it was not done. */
async function carryOut(screen: OkeyScreen, io: LineIO, request: Request): Promise<Message | null> {
  const { word, tile } = request;
  const { task, rack, doubt, snapshot } = screen.snapshot();
  const score = io.screenReader ? speakScores(snapshot) : sheetLines(snapshot);
  const reading = { help: HELP, rules: howToPlay(), score };
  if (word === "help" || word === "rules" || word === "score") io.say(...reading[word]);
  else if (word === "piles") io.say(...pileLines(screen.snapshot(), io.screenReader));
  else if (word === "log") io.say(...logLines(screen.snapshot(), io.screenReader));
  else if (word === "rack") io.say(...tableLines(screen.snapshot(), io.screenReader));
  else if (task === "handover") {
    if (word !== "ready" && word !== "yes") return m.readyFirst();
    screen.proceed();
  } else if (word === "sort" || word === "pairs") {
    screen.sort(word === "sort" ? "melds" : "pairs");
    io.say(...rackLines(screen.snapshot(), io.screenReader));
  } else if (word === "yes" || word === "no" || word === "ready") {
    if (doubt === null || word === "ready") return m.noQuestion();
    await (word === "yes" ? screen.confirm() : screen.cancel());
  } else {
    const slot = tile === null ? undefined : rack?.findLastIndex((held) => held?.tile === tile);
    if (word === "take" && task === "draw" && tile !== null && tile !== snapshot.view.offered) {
      return m.onlyLatest({ tile: snapshot.view.offered ?? "" });
    }
    if (word !== "take" && tile !== null && slot === -1) return rules.notHeld({ tile });
    screen.cancel();
    if (word === "discard" || word === "finish") await screen[word](slot);
    else if (word !== "quit") await screen[word]();
    const { remark } = screen.snapshot();
    if (remark?.tone === "refusal") return remark.message;
    if (word === "hint" && remark !== null) io.say(say(remark.message));
  }
  return null;
}

function summarise({ view, players, status }: MatchSnapshot<Okey>): unknown {
  const { scores, chips, safe, winners, results } = view;
  const names = players.map(({ name }) => name);
  return { over: status.over, players: names, scores, chips, safe, winners, hands: results };
}
