// Hints are made in a worker, and worded here.
import "@pegbox/messages/okey-hints";
import type { Hint } from "@pegbox/ai/okey";
import type { LastMove, Okey, Tile } from "@pegbox/core/okey";
import { type Message, say } from "@pegbox/messages";
import { t } from "@pegbox/messages/okey-screen";
import type { JobState } from "../../../frame/latestJob.ts";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import { markGroups } from "../groups.ts";
import { bestFinish, type Tip, tipFor } from "../guide.ts";
import { isGuided } from "../tileScreen/follow.ts";
import {
  asideTo,
  info,
  markTiles,
  rackModelOf,
  remarkOn,
  stageOf,
  type TileViewModel,
  waitingPrompt,
} from "../tileScreen/viewModel.ts";
import { dealMessage, describeSending, moveMessage, playerName } from "../words.ts";
import { scoreNoteOf, turnMessage } from "./log.ts";
import { type Place, placesOf } from "./places.ts";
import type { UiState } from "./uiState.ts";

/** All that an app needs to draw Okey. */
export interface ViewModel extends TileViewModel<Okey> {
  readonly places: readonly Place[];
  /** The tile that would best go in the middle, if the viewer can win now. */
  readonly winning: Tile | null;
  /** The moves that brought this snapshot. It stays the same list until the next. */
  readonly latest: readonly LastMove[];
  /** The moves of this hand that the screen knows of, for `logOf`. */
  readonly log: readonly LastMove[];
  /** Why the scores have changed in this hand, unless the remark says so. */
  readonly scoreNote: string | null;
  /** What the hint or the guide says to do. */
  readonly advice: Tip["asks"];
}

export function viewModelOf(
  full: MatchSnapshot<Okey>,
  uiState: UiState,
  hint: JobState<Hint> | null,
): ViewModel {
  const stage = stageOf(full, uiState);
  const { task, result, covered } = stage;
  const { viewer } = full;
  const blind = { rack: [], drawn: null, mayShow: false, mayTake: false };
  const snapshot = covered ? { ...full, view: { ...full.view, ...blind } } : full;
  const { view } = snapshot;
  const guided = isGuided(snapshot) && !covered;
  const tip = guided ? tipFor(view, uiState.sorted) : null;
  const advice = hint?.state === "done" ? hint.value.move : (tip?.asks ?? null);
  const rack = covered ? null : rackOf(snapshot, uiState, advice);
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
    sending && result === null ? describeSending(uiState.sent?.move) : uiState.doubt?.question;
  return {
    snapshot,
    task,
    places: placesOf(snapshot, uiState.log),
    ...rackModelOf(rack, uiState),
    winning,
    sending,
    doubt: uiState.doubt,
    panel: uiState.panel,
    result,
    latest: uiState.latest,
    news,
    log: uiState.log,
    scoreNote:
      result || (said === null && uiState.log.at(-1)?.type === "show")
        ? null
        : scoreNoteOf(snapshot),
    advice,
    recapping: said === null && uiState.log.length > 0,
    prompt: asked ?? waitingPrompt(snapshot, stage) ?? promptOf(snapshot, winning),
    remark: result || uiState.doubt ? aside : (said ?? info(recap(snapshot, uiState.log))),
  };
}

function rackOf(
  { view, viewer, sending }: MatchSnapshot<Okey>,
  uiState: UiState,
  advice: Tip["asks"],
): ViewModel["rack"] {
  const rack = viewer === "spectator" ? undefined : uiState.racks[viewer];
  if (rack === undefined) return null;
  const tiles = markTiles(rack, view.okey, {
    groups: markGroups(rack, view.indicator),
    drawn: view.drawn,
    advised: advice !== null && "tile" in advice ? advice.tile : null,
    leaving: sending ? uiState.sent?.leaving : undefined,
  });
  return tiles.map((piece) => piece && { ...piece, misfit: uiState.misfits.includes(piece.id) });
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

function promptOf(snapshot: MatchSnapshot<Okey>, winning: Tile | null): string {
  const { view } = snapshot;
  const turn = { shared: snapshot.here.length > 1, name: playerName(snapshot, view.turn) };
  if (view.step === "discard") {
    if (winning !== null) return t.promptFinish({ ...turn, tile: winning });
    return view.mayShow ? t.promptShowAndDiscard(turn) : t.promptDiscard(turn);
  }
  const offer = { ...turn, tile: view.offered ?? "" };
  if (view.stock === 0) return view.mayTake ? t.promptTakeOrPass(offer) : t.promptPass(turn);
  return view.mayShow ? t.promptShowAndDraw(offer) : t.promptDraw(offer);
}
