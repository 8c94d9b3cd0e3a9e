// Hints are made in a worker, and worded here.
import "@pegbox/messages/okey-hints";
import type { Hint } from "@pegbox/ai/okey";
import type { HandResult, LastMove, Okey, Tile } from "@pegbox/core/okey";
import { type Message, say } from "@pegbox/messages";
import { m, t } from "@pegbox/messages/okey-screen";
import type { Remark } from "../../../frame/action.ts";
import type { JobState } from "../../../frame/latestJob.ts";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import { markGroups } from "../groups.ts";
import { bestFinish, GUIDE, GUIDE_FAREWELL, type Tip, tipFor } from "../guide.ts";
import type { Marked } from "../rack.ts";
import { type RackTile, typedSlot } from "../rackView.ts";
import {
  dealMessage,
  describeSending,
  headlineOf,
  moveMessage,
  playerName,
  verdictMessage,
} from "../words.ts";
import { drawnSlot } from "./follow.ts";
import { scoreNoteOf, turnMessage } from "./log.ts";
import { type Place, placesOf } from "./places.ts";
import type { Doubt, Panel, UiState } from "./uiState.ts";

/** What the screen waits for. "result" is the end of a hand, and "over" that of the match. */
export type Task = "draw" | "discard" | "wait" | "handover" | "result" | "over";

/** All that an app needs to draw Okey. Its sentences name tiles by code: see `splitTiles`. */
export interface ViewModel {
  /** While the rack is covered, the view has none. */
  readonly snapshot: MatchSnapshot<Okey>;
  readonly task: Task;
  readonly places: readonly Place[];
  /** Rows of slots. Null for a spectator, and while it is covered. */
  readonly rack: readonly (RackTile | null)[] | null;
  readonly cursor: number;
  readonly held: number | null;
  readonly typed: string;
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
  /** The moves that brought this snapshot. It stays the same list until the next. */
  readonly latest: readonly LastMove[];
  /** Those moves in words. */
  readonly news: string;
  /** The moves of this hand that the screen knows of, for `logOf`. */
  readonly log: readonly LastMove[];
  /** Why the scores have changed in this hand, unless the remark says so. */
  readonly scoreNote: string | null;
  /** What the hint or the guide says to do. */
  readonly advice: Tip["asks"];
  readonly prompt: string;
  readonly remark: Remark | null;
  /** The remark only repeats moves, which `news` has told already. */
  readonly recapping: boolean;
}

export function viewModelOf(
  full: MatchSnapshot<Okey>,
  uiState: UiState,
  hint: JobState<Hint> | null,
): ViewModel {
  const task = taskOf(full, uiState);
  const { viewer } = full;
  const result = task === "over" ? full.view.results.at(-1) : full.view.results[uiState.read];
  const covered = result !== undefined || (full.here.length > 1 && uiState.ready !== viewer);
  const blind = { rack: [], drawn: null, mayShow: false, mayTake: false };
  const snapshot = covered ? { ...full, view: { ...full.view, ...blind } } : full;
  const { view } = snapshot;
  const guided = snapshot.help.includes(GUIDE) && view.hand === 0 && !covered;
  const tip = guided ? tipFor(view, uiState.sorted) : null;
  const advice = hint?.state === "done" ? hint.value.move : (tip?.asks ?? null);
  const rack = covered ? null : rackOf(snapshot, uiState, advice);
  const advised = uiState.pointed ? -1 : advisedSlot(rack);
  // After a tile that is not held has been typed, Enter must not throw some other.
  const missed = typedSlot(uiState.typed, rack ?? []) === -1;
  const chosenSlot = missed ? -1 : (uiState.held ?? (advised < 0 ? uiState.cursor : advised));
  const finish = advice?.type === "finish" ? advice.tile : bestFinish(view);
  const winning = task === "discard" ? finish : null;
  const sending = snapshot.sending === true;
  const news = uiState.latest
    .map((move) => {
      const ownDraw = move.type === "draw" && move.seat === viewer;
      return say(moveMessage(snapshot, ownDraw ? { ...move, tile: view.drawn } : move));
    })
    .join(" ");
  const said = uiState.remark ?? remarkOn(hint) ?? (tip && info(tip.message));
  const aside = task === "result" ? asideTo(snapshot, uiState.read) : null;
  const asked =
    sending && result === undefined ? describeSending(uiState.sent?.move) : uiState.doubt?.question;
  return {
    snapshot,
    task,
    places: placesOf(snapshot, uiState.log),
    rack,
    cursor: uiState.cursor,
    held: rack && uiState.held,
    typed: rack === null ? "" : uiState.typed,
    chosen: rack?.[chosenSlot]?.tile ?? null,
    chosenSlot,
    winning,
    sending,
    doubt: uiState.doubt,
    panel: uiState.panel,
    result: result ?? null,
    latest: uiState.latest,
    news,
    log: uiState.log,
    scoreNote:
      result || (said === null && uiState.log.at(-1)?.type === "show")
        ? null
        : scoreNoteOf(snapshot),
    advice,
    recapping: said === null && uiState.log.length > 0,
    prompt: asked ?? promptOf(snapshot, task, result, winning),
    remark: result || uiState.doubt ? aside : (said ?? info(recap(snapshot, uiState.log))),
  };
}

/** The slot of the tile that the hint or the guide says to part with, or -1. */
export function advisedSlot(rack: ViewModel["rack"]): number {
  return rack?.findIndex((piece) => piece?.advised) ?? -1;
}

function taskOf({ view, viewer, here }: MatchSnapshot<Okey>, uiState: UiState): Task {
  if (view.step === "over") return "over";
  if (uiState.read < view.results.length) return "result";
  if (view.turn !== viewer) return "wait";
  return here.length > 1 && uiState.ready !== viewer ? "handover" : view.step;
}

function rackOf(
  { view, viewer, sending }: MatchSnapshot<Okey>,
  uiState: UiState,
  advice: Tip["asks"],
): ViewModel["rack"] {
  const rack = viewer === "spectator" ? undefined : uiState.racks[viewer];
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
      misfit: uiState.misfits.includes(piece.id),
      advised: slot === advised,
      leaving: sending === true && piece.id === uiState.sent?.leaving,
      group: group ?? null,
      standsFor: face === undefined || face === piece.tile ? null : face,
    };
  });
}

/** What there is to say under the result of the hand with this index. */
function asideTo(
  { help, refereed, view, viewer }: MatchSnapshot<Okey>,
  index: number,
): Remark | null {
  if (index === 0 && help.includes(GUIDE)) return info(GUIDE_FAREWELL);
  return refereed && view.turn === viewer ? info(m.tableWaits()) : null;
}

function remarkOn(hint: JobState<Hint> | null): Remark | null {
  if (hint === null) return null;
  if (hint.state !== "failed")
    return info(hint.state === "done" ? hint.value.message : m.thinking());
  return { tone: "refusal", message: m.noHint({ why: hint.message ?? hint.reason }) };
}

function info(message: Message): Remark {
  return { tone: "info", message };
}

/** The latest move or, if that was a discard, the turn that it ended. */
function recap(snapshot: MatchSnapshot<Okey>, log: readonly LastMove[]): Message {
  const [before, last] = [log.at(-2), log.at(-1)];
  if (last === undefined) return dealMessage(snapshot);
  if (last.type === "draw" && last.seat === snapshot.viewer) {
    return moveMessage(snapshot, { ...last, tile: snapshot.view.drawn });
  }
  return turnMessage(snapshot, before, last);
}

function promptOf(
  snapshot: MatchSnapshot<Okey>,
  task: Task,
  result: HandResult | undefined,
  winning: Tile | null,
): string {
  const { view } = snapshot;
  const mover = playerName(snapshot, view.turn);
  if (task === "over") return say(verdictMessage(snapshot));
  if (result !== undefined) return headlineOf(snapshot, result);
  if (task === "wait") return t.playing({ name: mover });
  if (task === "handover") return t.handOver({ name: mover });
  const turn = { shared: snapshot.here.length > 1, name: mover };
  if (task === "discard") {
    if (winning !== null) return t.promptFinish({ ...turn, tile: winning });
    return view.mayShow ? t.promptShowAndDiscard(turn) : t.promptDiscard(turn);
  }
  const offer = { ...turn, tile: view.offered ?? "" };
  if (view.stock === 0) return view.mayTake ? t.promptTakeOrPass(offer) : t.promptPass(turn);
  return view.mayShow ? t.promptShowAndDraw(offer) : t.promptDraw(offer);
}
