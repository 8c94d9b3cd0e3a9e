import type { Hint } from "@pegbox/ai/okey";
import type { HandResult, LastMove, Okey, Tile } from "@pegbox/core/okey";
import type { Message } from "../../action.ts";
import type { Scene } from "../../sitting.ts";
import type { Thought } from "../../thought.ts";
import { bestFinish, GUIDE, GUIDE_FAREWELL, type Tip, tipFor } from "../guide.ts";
import { type Marked, markGroups, type Piece } from "../rack.ts";
import {
  describeDeal,
  describeMove,
  describeSending,
  headlineOf,
  playerName,
  verdictOf,
} from "../words.ts";
import type { Desk, Doubt, Panel } from "./desk.ts";
import { drawnSlot } from "./follow.ts";
import { type Place, placesOf } from "./places.ts";

/** What the screen waits for. "result" is the end of a hand, and "over" that of the match. */
export type Task = "draw" | "discard" | "wait" | "handover" | "result" | "over";

export interface RackTile extends Piece {
  readonly drawn: boolean;
  readonly misfit: boolean;
  /** The hint or the guide says to part with it. */
  readonly advised: boolean;
  /** The move that parts with it is on its way to the table. */
  readonly leaving: boolean;
  /** The complete group that it lies in. */
  readonly group: Marked | null;
  /** What an okey in a group, or a false joker, plays as. */
  readonly standsFor: Tile | null;
}

/** All that an app needs to draw Okey. Its sentences name tiles by code: see `splitTiles`. */
export interface Picture {
  /** While the rack is covered, the view has none. */
  readonly scene: Scene<Okey>;
  readonly task: Task;
  readonly places: readonly Place[];
  /** Two rows of slots. Null for a spectator, and while it is covered. */
  readonly rack: readonly (RackTile | null)[] | null;
  readonly cursor: number;
  readonly held: number | null;
  /** The tile that Discard would throw: the one held, pointed at, advised or at the cursor. */
  readonly chosen: Tile | null;
  readonly chosenSlot: number;
  /** The tile that would best go in the middle, if the viewer can win now. */
  readonly winning: Tile | null;
  /** A move is on its way to the table, and no other can be made. */
  readonly sending: boolean;
  readonly doubt: Doubt | null;
  readonly panel: Panel | null;
  /** The hand whose end is on show. */
  readonly result: HandResult | null;
  /** The moves that brought this scene. It stays the same list until the next. */
  readonly latest: readonly LastMove[];
  /** Those moves in words. */
  readonly news: string;
  /** What the hint or the guide says to do. */
  readonly advice: Tip["asks"];
  readonly prompt: string;
  readonly remark: Message | null;
  /** The remark only repeats moves, which `news` has told already. */
  readonly recapping: boolean;
}

export function pictureOf(full: Scene<Okey>, desk: Desk, hint: Thought<Hint> | null): Picture {
  const task = taskOf(full, desk);
  const { viewer } = full;
  const result = task === "over" ? full.view.results.at(-1) : full.view.results[desk.read];
  const covered = result !== undefined || (full.here.length > 1 && desk.ready !== viewer);
  const blind = { rack: [], drawn: null, mayShow: false, mayTake: false };
  const scene = covered ? { ...full, view: { ...full.view, ...blind } } : full;
  const { view } = scene;
  const guided = scene.help.includes(GUIDE) && view.hand === 0 && !covered;
  const tip = guided ? tipFor(view, desk.sorted) : null;
  const advice = hint?.state === "done" ? hint.value.move : (tip?.asks ?? null);
  const rack = covered ? null : rackOf(scene, desk, advice);
  const advised = desk.pointed ? -1 : advisedSlot(rack);
  const chosenSlot = desk.held ?? (advised < 0 ? desk.cursor : advised);
  const finish = advice?.type === "finish" ? advice.tile : bestFinish(view);
  const winning = task === "discard" ? finish : null;
  const sending = scene.sending === true;
  const news = desk.latest
    .map((move) => {
      const ownDraw = move.type === "draw" && move.seat === viewer;
      return describeMove(scene, ownDraw ? { ...move, tile: view.drawn } : move);
    })
    .join(" ");
  const said = desk.message ?? remarkOn(hint) ?? (tip && { tone: "info" as const, text: tip.text });
  const aside = task === "result" ? asideTo(scene, desk.read) : null;
  const asked =
    sending && result === undefined ? describeSending(desk.sent?.move) : desk.doubt?.question;
  return {
    scene,
    task,
    places: placesOf(scene, desk.log),
    rack,
    cursor: desk.cursor,
    held: rack && desk.held,
    chosen: rack?.[chosenSlot]?.tile ?? null,
    chosenSlot,
    winning,
    sending,
    doubt: desk.doubt,
    panel: desk.panel,
    result: result ?? null,
    latest: desk.latest,
    news,
    advice,
    recapping: said === null && desk.log.length > 0,
    prompt: asked ?? promptOf(scene, task, result, winning),
    remark: result || desk.doubt ? aside : (said ?? { tone: "info", text: recap(scene, desk.log) }),
  };
}

/** The slot of the tile that the hint or the guide says to part with, or -1. */
export function advisedSlot(rack: Picture["rack"]): number {
  return rack?.findIndex((piece) => piece?.advised) ?? -1;
}

function taskOf({ view, viewer, here }: Scene<Okey>, desk: Desk): Task {
  if (view.step === "over") return "over";
  if (desk.read < view.results.length) return "result";
  if (view.turn !== viewer) return "wait";
  return here.length > 1 && desk.ready !== viewer ? "handover" : view.step;
}

function rackOf(
  { view, viewer, sending }: Scene<Okey>,
  desk: Desk,
  advice: Tip["asks"],
): Picture["rack"] {
  const rack = viewer === "spectator" ? undefined : desk.racks[viewer];
  if (rack === undefined) return null;
  const groups = markGroups(rack, view.indicator);
  const drawn = drawnSlot(rack, view);
  const spare = advice !== null && "tile" in advice ? advice.tile : null;
  const groupAt = (slot: number): Marked | undefined =>
    groups.find(({ from, tiles }) => slot >= from && slot < from + tiles.length);
  const twins = [...rack.keys()].filter((slot) => rack[slot]?.tile === spare);
  const advised = twins.findLast((slot) => !groupAt(slot)) ?? twins.at(-1);
  return rack.map((piece, slot) => {
    if (piece === null) return null;
    const group = groupAt(slot);
    const face = piece.tile === "F" ? view.okey : group?.faces[slot - group.from];
    return {
      ...piece,
      drawn: slot === drawn,
      misfit: desk.misfits.includes(piece.id),
      advised: slot === advised,
      leaving: sending === true && piece.id === desk.sent?.leaving,
      group: group ?? null,
      standsFor: face === undefined || face === piece.tile ? null : face,
    };
  });
}

/** What there is to say under the result of the hand with this index. */
function asideTo({ help, refereed, view, viewer }: Scene<Okey>, index: number): Message | null {
  if (index === 0 && help.includes(GUIDE)) return { tone: "info", text: GUIDE_FAREWELL };
  const awaited = refereed && view.turn === viewer;
  return awaited
    ? { tone: "info", text: "The next hand is dealt, and the table waits for you." }
    : null;
}

function remarkOn(hint: Thought<Hint> | null): Message | null {
  if (hint === null) return null;
  if (hint.state === "failed") return { tone: "refusal", text: `No hint: ${hint.reason}.` };
  return { tone: "info", text: hint.state === "done" ? hint.value.reason : "Thinking…" };
}

/** The latest move or, if that was a discard, the turn that it ended. */
function recap(scene: Scene<Okey>, log: readonly LastMove[]): string {
  const [before, last] = [log.at(-2), log.at(-1)];
  if (last === undefined) return describeDeal(scene);
  if (last.type === "draw" && last.seat === scene.viewer) {
    return describeMove(scene, { ...last, tile: scene.view.drawn });
  }
  if (last.type !== "discard" || before?.seat !== last.seat) return describeMove(scene, last);
  const got = before.type === "draw" ? "drew" : before.type === "take" ? "took" : "showed";
  const deed = `${got} ${before.tile ?? "a tile"} and discarded ${last.tile}`;
  return `${playerName(scene, last.seat)} ${deed}.`;
}

function promptOf(
  scene: Scene<Okey>,
  task: Task,
  result: HandResult | undefined,
  winning: Tile | null,
): string {
  const { view } = scene;
  const mover = playerName(scene, view.turn);
  if (task === "over") return verdictOf(scene);
  if (result !== undefined) return headlineOf(scene, result);
  if (task === "wait") return `${mover} is playing.`;
  if (task === "handover") return `Pass the screen to ${mover}. Everyone else, look away.`;
  const turn = scene.here.length > 1 ? `${mover}:` : "Your turn:";
  if (task === "discard") {
    if (winning !== null) return `${turn} you can finish, with ${winning} in the middle.`;
    return view.mayShow
      ? `${turn} show the indicator's twin, then discard.`
      : `${turn} discard a tile.`;
  }
  if (view.stock === 0) {
    const choice = view.mayTake ? `Take ${view.offered} to finish, or pass` : "Pass";
    return `${turn} the stock is empty. ${choice} to end the hand.`;
  }
  const first = view.mayShow ? "show the indicator's twin, then " : "";
  return `${turn} ${first}draw from the stock, or take ${view.offered}.`;
}
