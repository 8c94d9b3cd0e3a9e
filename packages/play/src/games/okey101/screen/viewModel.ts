// Hints are made in a worker, and worded here.
import "@pegbox/messages/okey101-hints";
import {
  type Fine,
  fineFor,
  type Move,
  type Okey101,
  openedWith,
  type Turn,
} from "@pegbox/core/okey101";
import { type Message, say } from "@pegbox/messages";
import { t as okeyWords } from "@pegbox/messages/okey-words";
import type { JobState } from "../../../frame/latestJob.ts";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import type { Rack } from "../../okey/rack.ts";
import type { RackTile as PlainTile } from "../../okey/rackView.ts";
import { isGuided } from "../../okey/tileScreen/follow.ts";
import {
  asideTo,
  info,
  markTiles,
  rackModelOf,
  remarkOn,
  stageOf,
  type TileViewModel,
  waitingPrompt,
} from "../../okey/tileScreen/viewModel.ts";
import { dealMessage } from "../../okey/words.ts";
import { drawMessage, fineMessage, moveMessage, turnMessage } from "../words.ts";
import { type Advice, adviceFrom } from "./advice.ts";
import { draftedTurn, placesFor } from "./draft.ts";
import { type FeltMeld, meldsOf, type Place, placesOf } from "./felt.ts";
import { isDiscardDue, orderOf } from "./follow.ts";
import { drawBefore } from "./log.ts";
import { promptOf } from "./prompt.ts";
import { tipFor } from "./tips.ts";
import type { Logged, Placing, UiState } from "./uiState.ts";
import { type RackGroup, type Reading, readRack, type Worth } from "./worth.ts";

type Snapshot = MatchSnapshot<Okey101>;

export interface RackTile extends PlainTile {
  readonly group: RackGroup | null;
  /** The indexes of the melds on the table that it fits, though the player has yet to open. */
  readonly fits: readonly number[];
  /** It would win an okey from one of them. */
  readonly swaps: boolean;
  /** Why discarding it would be fined, if it would. */
  readonly fine: Fine["reason"] | null;
  /** It is the discard that was taken, and must reach the table. */
  readonly owed: boolean;
}

/** All that an app needs to draw Okey 101. The task is "discard" from the draw or the take on. */
export interface ViewModel extends TileViewModel<Okey101, RackTile> {
  readonly places: readonly Place[];
  readonly melds: readonly FeltMeld[];
  /** The viewer's turn as the draft has it. */
  readonly turn: Turn;
  /** The viewer has opened, in the draft or earlier, and so may add to melds. */
  readonly opened: boolean;
  /** Null when the rack is. */
  readonly worth: Worth | null;
  readonly mayUndo: boolean;
  readonly placing: Placing | null;
  /** The moves that brought this snapshot. It stays the same list until the next. */
  readonly latest: readonly Logged[];
  /** The moves of this hand that the screen knows of, for `logOf`. */
  readonly log: readonly Logged[];
  readonly advice: Advice | null;
}

export function viewModelOf(
  full: Snapshot,
  uiState: UiState,
  hint: JobState<{ readonly move: Move; readonly message: Message }> | null,
): ViewModel {
  const stage = stageOf(full, uiState);
  const { result, covered } = stage;
  const snapshot = covered ? { ...full, view: { ...full.view, rack: [], drawn: null } } : full;
  const { view, viewer } = snapshot;
  const turn = draftedTurn(view, covered ? undefined : uiState.drafts.at(-1));
  const task = stage.task === "draw" && turn.took !== null ? "discard" : stage.task;
  const pieces = covered || viewer === "spectator" ? undefined : uiState.racks[viewer];
  const reading =
    pieces && readRack(pieces, turn, orderOf(uiState, turn), isDiscardDue(view, turn));
  // A replay of the guided hand has nobody to guide.
  const guided = reading && isGuided(snapshot) && snapshot.here.length > 0;
  const tip = guided ? tipFor(view, turn, reading, uiState.sorted) : null;
  const advice = hint?.state === "done" ? adviceFrom(hint.value.move, turn) : (tip?.asks ?? null);
  const rack = pieces && reading ? tilesOf(pieces, snapshot, uiState, turn, reading, advice) : null;
  const model = rackModelOf(rack, uiState);
  const opened = openedWith(turn) !== null;
  const sending = snapshot.sending === true;
  const { doubt, placing, log, latest } = uiState;
  const said = uiState.remark ?? remarkOn(hint) ?? (tip && info(tip.message));
  const aside = task === "result" ? asideTo(snapshot, uiState.read) : null;
  const asked = sending && result === null ? describeSending(uiState.sent?.move) : doubt?.question;
  const worth = reading?.worth ?? null;
  const inHand = opened && task === "discard" ? model.chosen : null;
  return {
    ...model,
    snapshot,
    task,
    places: placesOf(snapshot, turn, log),
    melds:
      result === null
        ? meldsOf(turn, view.melds, inHand, placing)
        : meldsOf({ ...turn, melds: result.melds }, result.melds, null, null),
    turn,
    opened,
    worth,
    mayUndo: task === "discard" && uiState.drafts.length > 0,
    placing,
    sending,
    doubt,
    panel: uiState.panel,
    result,
    latest,
    news: latest.map((move) => say(moveMessage(snapshot, move))).join(" "),
    log,
    advice,
    recapping: said === null && log.length > 0,
    prompt: asked ?? waitingPrompt(snapshot, stage) ?? promptOf(snapshot, turn, worth, placing),
    remark: result || doubt || placing ? aside : (said ?? info(recap(snapshot, log))),
  };
}

function tilesOf(
  rack: Rack,
  { view, sending }: Snapshot,
  uiState: UiState,
  turn: Turn,
  { groups }: Reading,
  advice: Advice | null,
): (RackTile | null)[] {
  const copies = (tiles: readonly string[]): number =>
    tiles.filter((tile) => tile === view.drawn).length;
  const tiles = markTiles(rack, view.okey, {
    groups,
    drawn: turn.owed ?? (copies(turn.rack) < copies(view.rack) ? null : view.drawn),
    advised: advice !== null && "tile" in advice ? advice.tile : null,
    leaving: sending ? uiState.sent?.leaving : undefined,
  });
  return tiles.map((piece) => {
    if (piece === null) return null;
    const places = placesFor(turn, piece.tile);
    return {
      ...piece,
      fits: [...new Set(places.map(({ meld }) => meld))],
      swaps: places[0]?.type === "swap",
      fine: fineFor(turn, piece.tile),
      owed: piece.drawn && turn.owed !== null,
    };
  });
}

/** The move is unknown if it was made before this screen opened. */
function describeSending(move: Move | undefined): string {
  return move?.type === "turn"
    ? okeyWords.sendingDiscard({ tile: move.discard })
    : okeyWords.sendingMove();
}

/** The latest move or, if it was fined, the fine. */
function recap(snapshot: Snapshot, log: readonly Logged[]): Message {
  const last = log.at(-1);
  if (last === undefined) return dealMessage(snapshot);
  if (last.type === "draw") return drawMessage(snapshot, last.seat, snapshot.view.drawn);
  return (
    fineMessage(snapshot, last) ?? turnMessage(snapshot, last, drawBefore(log, log.length - 1))
  );
}
