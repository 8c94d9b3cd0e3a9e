import type { Okey } from "@pegbox/core/okey";
import type { Scene, Sitting, Thinker } from "@pegbox/play";
import {
  createOkeyScreen,
  describeDeal,
  type OkeyJobs,
  type OkeyScreen,
  type Picture,
  ruleFacts,
  type SortOrder,
} from "@pegbox/play/okey";
import type { LineMode } from "../../frame/game.ts";
import type { Talk } from "../../frame/plain/talk.ts";
import { openMatch } from "../match.ts";
import { sheetLines } from "../sheet.ts";
import { howToPlay, pileLines, rackLine, resultLines, tableLines } from "./report.ts";
import { HELP, type Request, readRequest } from "./requests.ts";

/** The screen and its scroll-back. */
const CLEAR = "\x1b[H\x1b[2J\x1b[3J";

export const lineMode: LineMode = {
  howToPlay,
  async play(house, talk, opening) {
    const { sitting, thinker, close } = await openMatch(house, opening, "instant");
    await playInLines(sitting, thinker, talk);
    await close();
    return summarise(sitting.snapshot());
  },
};

export async function playInLines(
  sitting: Sitting<Okey>,
  thinker: Thinker<OkeyJobs>,
  talk: Talk,
): Promise<void> {
  const screen = createOkeyScreen(sitting, thinker);
  talk.say(
    `Okey: ${ruleFacts(sitting.snapshot().view.rules).join(", ")}.`,
    "Tiles are R red, Y yellow, B blue and K black, and F is a false joker. Type help for more.",
    describeDeal(sitting.snapshot()),
  );
  narrate(screen, talk);
  await converse(screen, talk, sitting.settled);
  screen.close();
}

/** Tells each move, result and warning as it comes. */
function narrate(screen: OkeyScreen, talk: Talk): void {
  let before: Picture | undefined;
  function tell(): void {
    const [was, picture] = [before, screen.snapshot()];
    const { scene, result, latest, rack } = picture;
    before = picture;
    const shared = scene.here.length > 1 && process.stdout.isTTY;
    if (shared && was?.rack && rack === null) process.stdout.write(CLEAR);
    if (scene.warning !== null && scene.warning !== was?.scene.warning) {
      talk.say(`Warning: ${scene.warning}`);
    }
    if (latest !== was?.latest && latest.length > 0) talk.say(picture.news);
    if (result === null || result === was?.result) return;
    talk.say(
      ...resultLines(picture, result),
      scene.status.over ? picture.prompt : describeDeal(scene),
    );
    screen.proceed();
  }
  screen.subscribe(tell);
  tell();
}

async function converse(
  screen: OkeyScreen,
  talk: Talk,
  settled: () => Promise<void>,
): Promise<void> {
  let order: SortOrder = "melds";
  let shownAt = -1;
  for (;;) {
    await settled();
    const { task, scene } = screen.snapshot();
    if (task === "over") return;
    if (task === "wait") throw new Error(scene.warning ?? "The computer could not move.");
    if (task !== "handover" && shownAt !== scene.moves) {
      shownAt = scene.moves;
      screen.sort(order);
      const { advice, remark } = screen.snapshot();
      talk.say(...tableLines(screen.snapshot()), ...(advice && remark ? [remark.text] : []));
    }
    const line = await talk.ask(questionOf(screen.snapshot()));
    if (line === null) return;
    const request = readRequest(line);
    if (!request.ok) {
      talk.refuse(request.error.reason);
      continue;
    }
    const { word } = request.value;
    if (word === "quit") return;
    if (word === "sort" || word === "pairs") order = word === "sort" ? "melds" : "pairs";
    const refusal = await obey(screen, talk, request.value);
    if (refusal !== null) talk.refuse(refusal);
  }
}

function questionOf({ task, prompt, doubt }: Picture): string {
  if (task === "handover") return `${prompt} Then type ready:`;
  return doubt === null ? prompt : `${prompt} Type yes or no:`;
}

/** Returns why not, if it was not done. */
async function obey(screen: OkeyScreen, talk: Talk, request: Request): Promise<string | null> {
  const { word, tile } = request;
  const { task, rack, doubt, scene } = screen.snapshot();
  const reading = { help: HELP, rules: howToPlay(), score: sheetLines(scene) };
  if (word === "help" || word === "rules" || word === "score") talk.say(...reading[word]);
  else if (word === "piles") talk.say(...pileLines(screen.snapshot()));
  else if (word === "rack") talk.say(...tableLines(screen.snapshot()));
  else if (task === "handover") {
    if (word !== "ready" && word !== "yes") return "Type ready first, when only you can see.";
    screen.proceed();
  } else if (word === "sort" || word === "pairs") {
    screen.sort(word === "sort" ? "melds" : "pairs");
    talk.say(rackLine(screen.snapshot()));
  } else if (word === "yes" || word === "no" || word === "ready") {
    if (doubt === null || word === "ready") return "There is no question to answer.";
    await (word === "yes" ? screen.confirm() : screen.cancel());
  } else {
    const slot = tile === null ? undefined : rack?.findLastIndex((held) => held?.tile === tile);
    if (word === "take" && task === "draw" && tile !== null && tile !== scene.view.offered) {
      return `Only the latest discard on your left, ${scene.view.offered}, may be taken.`;
    }
    if (word !== "take" && slot === -1) return `There is no ${tile} on your rack.`;
    screen.cancel();
    if (word === "discard" || word === "finish") await screen[word](slot);
    else if (word !== "quit") await screen[word]();
    const { remark } = screen.snapshot();
    if (remark?.tone === "refusal") return remark.text;
    if (word === "hint" && remark !== null) talk.say(remark.text);
  }
  return null;
}

function summarise({ view, players, status }: Scene<Okey>): unknown {
  const { scores, chips, safe, winners, results } = view;
  const names = players.map(({ name }) => name);
  return { over: status.over, players: names, scores, chips, safe, winners, hands: results };
}
