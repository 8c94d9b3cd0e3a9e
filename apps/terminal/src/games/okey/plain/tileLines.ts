// Line mode for any game of tiles, as a front end of its screen controller.
import { messageOf, type Result } from "@pegbox/core";
import type { Tile } from "@pegbox/core/okey";
import { type Message, say } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/okey-lines";
import { m as rules } from "@pegbox/messages/okey-rules";
import {
  describeDeal,
  type LogEntry,
  type SortOrder,
  showsTileCodes,
  type TilePlace,
  type TileScreen,
  type TileViewModel,
} from "@pegbox/play/games/okey";
import type { LineIO } from "../../../frame/plain/lineIO.ts";
import { warnOfBlack } from "../blackLetter.ts";
import { logLines, pileLines } from "./report.ts";
import { spelling } from "./speech.ts";
import type { TileRequest } from "./tileWords.ts";

/** The screen and its scroll-back. */
const CLEAR = "\x1b[H\x1b[2J\x1b[3J";

interface Model extends TileViewModel {
  readonly places: readonly TilePlace[];
  readonly latest: readonly unknown[];
  readonly advice: unknown;
}

interface Screen<M> extends TileScreen<M> {
  sort(order: SortOrder): void;
  draw(): unknown;
  take(): unknown;
  discard(slot: number): unknown;
  confirm(): unknown;
}

/** What sets one game's line mode apart. `Own` are the requests that only it has. */
export interface TileLines<M extends Model, Own extends { readonly word: string }> {
  readonly screen: Screen<M>;
  readonly title: string;
  readonly help: readonly string[];
  howToPlay(): string[];
  tableLines(model: M, byEar: boolean): string[];
  rackLines(model: M, byEar: boolean): string[];
  scoreLines(model: M, byEar: boolean): string[];
  resultLines(model: M, result: NonNullable<M["result"]>, byEar: boolean): string[];
  log(model: M): LogEntry[];
  readRequest(line: string): Result<TileRequest | Own>;
  isOwn(request: TileRequest | Own): request is Own;
  /** Returns why not, unless the screen's remark says it. */
  carryOut(request: Own): Promise<Message | null> | Message | null;
  /** The only order of use to the player by now, if there is one. */
  settledOrder?(model: M): SortOrder | null;
  /** What a request changed within a turn, in a game where it can. */
  draftLines?(before: M, after: M, byEar: boolean): string[];
}

/** Plays until the match or the input ends. */
export async function playTileLines<M extends Model, Own extends { readonly word: string }>(
  game: TileLines<M, Own>,
  lines: LineIO,
  settled: () => Promise<void>,
): Promise<void> {
  const { screen } = game;
  const byEar = lines.screenReader;
  const io = byEar || !showsTileCodes() ? spelling(lines) : lines;
  let order: SortOrder = "melds";
  let told: M | undefined;

  /** Tells each move, result and warning as it comes. */
  function narrate(): void {
    const [was, model] = [told, screen.snapshot()];
    const { snapshot, result, latest, rack } = model;
    told = model;
    const shared = snapshot.here.length > 1 && process.stdout.isTTY;
    if (shared && was?.rack && rack === null) process.stdout.write(CLEAR);
    if (snapshot.warning !== null && snapshot.warning !== was?.snapshot.warning) {
      io.say(t.warning({ warning: snapshot.warning }));
    }
    if (latest !== was?.latest && latest.length > 0) io.say(model.news);
    if (result === null || result === was?.result) return;
    io.say(
      ...game.resultLines(model, result, byEar),
      snapshot.status.over ? model.prompt : describeDeal(snapshot),
    );
    screen.proceed();
  }

  /** Sorts the rack, and tells what is asked and then any advice. */
  function show(linesOf: (model: M) => string[]): void {
    screen.sort(game.settledOrder?.(screen.snapshot()) ?? order);
    const model = screen.snapshot();
    io.say(...linesOf(model), ...(model.advice && model.remark ? [say(model.remark.message)] : []));
  }

  const readings: Partial<Record<string, (model: M) => readonly string[]>> = {
    help: () => game.help,
    rules: game.howToPlay,
    score: (model) => game.scoreLines(model, byEar),
    piles: (model) => pileLines(model.places, byEar),
    log: (model) => logLines(game.log(model), byEar),
    rack: (model) => game.tableLines(model, byEar),
  };

  /** Returns why not, if it was not done. */
  async function carryOut(request: TileRequest | Own): Promise<Message | null> {
    const { word } = request;
    const model = screen.snapshot();
    const reading = readings[word];
    if (reading) io.say(...reading(model));
    else if (model.task === "handover") {
      if (word !== "ready" && word !== "yes") return m.readyFirst();
      screen.proceed();
    } else if (word === "sort" || word === "pairs") {
      screen.sort(order);
      io.say(...game.rackLines(screen.snapshot(), byEar));
    } else if (word === "yes" || word === "no" || word === "ready") {
      if (model.doubt === null || word === "ready") return m.noQuestion();
      await (word === "yes" ? screen.confirm() : screen.cancel());
    } else return move(request, model);
    return null;
  }

  async function move(request: TileRequest | Own, before: M): Promise<Message | null> {
    screen.cancel();
    const refusal = await (game.isOwn(request) ? game.carryOut(request) : play(screen, request));
    if (refusal !== null) return refusal;
    const after = screen.snapshot();
    const { remark } = after;
    if (remark?.tone === "refusal") return remark.message;
    if (request.word === "hint" && remark !== null) io.say(say(remark.message));
    const { draftLines } = game;
    if (draftLines && draftLines(before, after, byEar).length > 0) {
      show((sorted) => draftLines(before, sorted, byEar));
    }
    return null;
  }

  io.say(
    game.title,
    byEar ? t.spokenNotation() : t.notation(),
    describeDeal(screen.snapshot().snapshot),
  );
  screen.subscribe(narrate);
  narrate();
  for (let shownAt = -1; ; ) {
    await settled();
    const { task, snapshot } = screen.snapshot();
    if (task === "over") break;
    if (task === "wait") throw new Error(snapshot.warning ?? t.botFailed());
    if (task !== "handover" && shownAt !== snapshot.moves) {
      shownAt = snapshot.moves;
      show((model) => game.tableLines(model, byEar));
    }
    const line = await io.ask(questionOf(screen.snapshot()));
    if (line === null) break;
    warnOfBlack(line, io.say);
    const request = game.readRequest(line);
    const word = request.ok ? request.value.word : null;
    if (word === "quit") break;
    if (word === "sort" || word === "pairs") order = word === "sort" ? "melds" : "pairs";
    const refusal = request.ok ? await carryOut(request.value) : messageOf(request.error);
    if (refusal !== null) io.refuse(refusal);
  }
  screen.close();
}

function questionOf({ task, prompt, doubt }: Model): string {
  if (task === "handover") return t.askReady({ prompt });
  return doubt === null ? prompt : t.askYesOrNo({ prompt });
}

async function play<M extends Model>(
  screen: Screen<M>,
  { word, tile }: TileRequest,
): Promise<Message | null> {
  const { task, places } = screen.snapshot();
  if (word === "discard" && tile !== null) return withTile(screen, tile, screen.discard);
  const offered = places.find(({ corner }) => corner === "nearLeft")?.pile.at(-1) ?? "";
  if (task === "draw" && tile !== null && tile !== offered) return m.onlyLatest({ tile: offered });
  if (word === "draw" || word === "take" || word === "hint") await screen[word]();
  return null;
}

/** Acts on the slot of a tile, or says that it is not held. */
export async function withTile(
  screen: { snapshot(): Model },
  tile: Tile,
  act: (slot: number) => unknown,
): Promise<Message | null> {
  const slot = screen.snapshot().rack?.findLastIndex((held) => held?.tile === tile) ?? -1;
  if (slot < 0) return rules.notHeld({ tile });
  await act(slot);
  return null;
}
