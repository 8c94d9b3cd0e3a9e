import { messageOf } from "@pegbox/core";
import type { Tile } from "@pegbox/core/okey";
import {
  endTurn,
  moveOf,
  type Okey101,
  POINTS,
  type TurnEnd,
  type View,
} from "@pegbox/core/okey101";
import { m as okeyRules } from "@pegbox/messages/okey-rules";
import { m as okeyScreen, t as okeyWords } from "@pegbox/messages/okey-screen";
import { m, t } from "@pegbox/messages/okey101-screen";
import type { JobRunner } from "../../../frame/jobRunner.ts";
import type { MatchHandle, MatchSnapshot } from "../../../frame/matchHandle.ts";
import type { SortOrder } from "../../okey/groups.ts";
import { COLUMNS } from "../../okey/rack.ts";
import { createTileController, type TileScreen } from "../../okey/tileScreen/controller.ts";
import { restingSlot } from "../../okey/tileScreen/follow.ts";
import type { Okey101Jobs } from "../jobs/index.ts";
import { createDrafting, type Drafting } from "./drafting.ts";
import { isDiscardDue, uiStateAfterMoves, uiStateFor } from "./follow.ts";
import { recallMoves } from "./log.ts";
import { packUiState, unpackUiState } from "./savedUiState.ts";
import { bestGroups, sortRack } from "./sorting.ts";
import type { UiState } from "./uiState.ts";
import { type ViewModel, viewModelOf } from "./viewModel.ts";

/** Okey 101's screen controller. Apps draw its view model and pass on what is done. */
export interface Okey101Screen extends TileScreen<ViewModel>, Drafting {
  /** For the most points, or the most pairs. */
  sort(order: SortOrder): void;
  /** The new tile goes to the slot given, or else to a free one. */
  draw(slot?: number): Promise<void>;
  /**
   * Plays the draft, and ends the turn with this tile: by default the chosen one. A discard that
   * would be fined, or that looks like a slip, waits for `confirm`.
   */
  discard(slot?: number): Promise<void>;
  confirm(): Promise<void>;
}

export function createOkey101Screen(
  handle: MatchHandle<Okey101>,
  runner: JobRunner<Okey101Jobs>,
  columns: number = COLUMNS.full,
): Okey101Screen {
  const saved = unpackUiState(handle.snapshot(), handle.screenState);
  const controller = createTileController(
    handle,
    {
      uiState: handle.viewAfter ? replayed(saved, handle.snapshot(), handle.viewAfter) : saved,
      passing: { placing: null },
      pack: packUiState,
      uiStateFor,
      uiStateAfterMoves,
      viewModelOf,
      hint: (view, options) => runner.run("hint", view, options),
    },
    columns,
  );
  const { screen, uiState, rack, change, complain, rearrange, mayMove, send } = controller;
  const now = screen.snapshot;

  async function discard(slot: number, sure: boolean): Promise<void> {
    if (!mayMove()) return;
    const { turn, task } = now();
    const piece = rack()[slot];
    if (task === "draw") return complain(okeyRules.drawFirst());
    if (!piece) return complain(okeyScreen.chooseTile(), { typed: uiState().typed });
    const end = endTurn(turn, piece.tile);
    if (!end.ok) return complain(messageOf(end.error));
    const question = sure ? null : doubtAbout(piece.tile, end.value, now(), controller.hurried());
    if (question !== null) return change({ doubt: { slot, question }, cursor: slot });
    change({ cursor: slot, held: null });
    await send(moveOf(turn, piece.tile), { leaving: piece.id });
  }

  return {
    ...screen,
    ...createDrafting(controller),
    sort(order) {
      const { snapshot, turn, rack: shown } = now();
      if (shown === null) return;
      const { view } = snapshot;
      const sorted = sortRack(rack(), bestGroups(turn, order, isDiscardDue(view, turn)));
      const cursor = restingSlot(sorted, { drawn: turn.owed ?? view.drawn });
      rearrange(sorted, { cursor, orders: { ...uiState().orders, [turn.seat]: order } }, true);
    },
    async draw(landing) {
      const { took } = now().turn;
      if (took === null) await send({ type: "draw" }, { landing });
      else if (mayMove()) complain(m.takenAlready({ tile: took }));
    },
    discard: (slot = now().chosenSlot) => discard(slot, false),
    async confirm() {
      const { doubt } = uiState();
      if (doubt !== null) await discard(doubt.slot, true);
    },
  };
}

/** A move that ends a hand also deals the next, which is not what that step of a replay is about. */
function replayed(
  clear: UiState,
  snapshot: MatchSnapshot<Okey101>,
  viewAfter: (moves: number) => View,
): UiState {
  const { last, results } = snapshot.view;
  const read = results.length - (last?.endedHand ? 1 : 0);
  return { ...clear, read, log: recallMoves(snapshot, viewAfter) };
}

/** The question to ask first, if the discard is fined or looks like a slip. */
function doubtAbout(
  tile: Tile,
  { fine }: TurnEnd,
  { opened, worth, advice }: ViewModel,
  hurried: boolean,
): string | null {
  if (fine !== null) return t.doubtFine({ tile, reason: fine, points: POINTS.fine });
  if (!opened && worth?.enough && advice?.type !== "discard") return t.doubtOpen({ tile });
  return hurried ? okeyWords.doubtHurried({ tile }) : null;
}
