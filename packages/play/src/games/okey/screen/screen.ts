import type { Move, Okey } from "@pegbox/core/okey";
import { m } from "@pegbox/messages/okey-screen";
import type { JobRunner } from "../../../frame/jobRunner.ts";
import type { MatchHandle } from "../../../frame/matchHandle.ts";
import { type SortOrder, sortRack } from "../groups.ts";
import type { OkeyJobs } from "../jobs/index.ts";
import { COLUMNS } from "../rack.ts";
import { createTileController, type TileScreen } from "../tileScreen/controller.ts";
import { restingSlot } from "../tileScreen/follow.ts";
import { uiStateAfterMoves, uiStateFor } from "./follow.ts";
import { recallMoves } from "./log.ts";
import { doubtAbout, finishingSlot, misfitIds } from "./parting.ts";
import { packUiState, unpackUiState } from "./savedUiState.ts";
import { type ViewModel, viewModelOf } from "./viewModel.ts";

/** Okey's screen controller. Apps draw its view model and pass on what is done. */
export interface OkeyScreen extends TileScreen<ViewModel> {
  sort(order: SortOrder): void;
  /** The new tile goes to the slot given, or else to a free one. */
  draw(slot?: number): Promise<void>;
  take(slot?: number): Promise<void>;
  show(): Promise<void>;
  /** By default the chosen tile. A discard that looks like a slip waits for `confirm`. */
  discard(slot?: number): Promise<void>;
  confirm(): Promise<void>;
  /** By default a tile that wins, which is the one held if that does, or else the chosen tile. */
  finish(slot?: number): Promise<void>;
}

export function createOkeyScreen(
  handle: MatchHandle<Okey>,
  runner: JobRunner<OkeyJobs>,
  columns: number = COLUMNS.full,
): OkeyScreen {
  const saved = unpackUiState(handle.snapshot(), handle.screenState);
  const log = handle.viewAfter ? recallMoves(handle.snapshot(), handle.viewAfter) : saved.log;
  const { screen, uiState, rack, change, complain, rearrange, mayMove, send, hurried } =
    createTileController(
      handle,
      {
        uiState: { ...saved, log },
        pack: packUiState,
        uiStateFor,
        uiStateAfterMoves,
        viewModelOf,
        hint: (view, options) => runner.run("hint", view, options),
      },
      columns,
    );
  const now = screen.snapshot;

  async function part(type: "discard" | "finish", slot: number, sure: boolean): Promise<void> {
    if (!mayMove()) return;
    const piece = rack()[slot];
    if (!piece) return complain(m.chooseTile(), { typed: uiState().typed });
    const question = sure ? null : doubtAbout(piece.tile, now(), hurried());
    if (question !== null) return change({ doubt: { slot, question }, cursor: slot });
    change({ cursor: slot, held: null });
    const move: Move = { type, tile: piece.tile };
    const meant = { leaving: piece.id };
    await send(move, meant, ({ code }) => ({
      misfits: code === "false-finish" ? misfitIds(now(), piece.tile, meant) : [],
    }));
  }

  return {
    ...screen,
    sort(order) {
      if (now().rack === null) return;
      const { view } = now().snapshot;
      const sorted = sortRack(rack(), view.indicator, order);
      rearrange(sorted, { cursor: restingSlot(sorted, view) }, true);
    },
    draw: (landing) => send({ type: "draw" }, { landing }),
    take: (landing) => send({ type: "take" }, { landing }),
    show: () => send({ type: "show" }),
    discard: (slot = now().chosenSlot) => part("discard", slot, false),
    async confirm() {
      const { doubt } = uiState();
      if (doubt !== null) await part("discard", doubt.slot, true);
    },
    finish: (slot = finishingSlot(now())) => part("finish", slot, true),
    cancel: () => change({ panel: null, held: null, misfits: [] }),
  };
}
