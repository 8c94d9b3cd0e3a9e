import type { Hint } from "@pegbox/ai/okey";
import { messageOf } from "@pegbox/core";
import type { Move, Okey } from "@pegbox/core/okey";
import type { Message } from "@pegbox/messages";
import { m as rules } from "@pegbox/messages/okey-rules";
import { m } from "@pegbox/messages/okey-screen";
import type { JobRunner } from "../../../frame/jobRunner.ts";
import { createLatestJob, type JobState } from "../../../frame/latestJob.ts";
import type { MatchHandle, MatchSnapshot } from "../../../frame/matchHandle.ts";
import { createSignal, type Observable } from "../../../frame/signal.ts";
import { type SortOrder, sortRack } from "../groups.ts";
import type { OkeyJobs } from "../jobs/index.ts";
import { COLUMNS, type Intent, moveTile, type Rack } from "../rack.ts";
import { type RackControls, typedSlot } from "../rackView.ts";
import { createBacklog } from "./backlog.ts";
import { restingSlot, uiStateAfterMoves, uiStateFor, withRack } from "./follow.ts";
import { recallMoves } from "./log.ts";
import { doubtAbout, finishingSlot, misfitIds } from "./parting.ts";
import { packUiState, unpackUiState } from "./savedUiState.ts";
import type { Panel, UiState } from "./uiState.ts";
import { advisedSlot, type ViewModel, viewModelOf } from "./viewModel.ts";

/** For this long after a result goes by itself, a press may still be meant for it. */
const REACTION_MS = 1000;

/** Okey's screen controller. Apps draw its view model and pass on what is done. */
export interface OkeyScreen extends Observable<ViewModel>, RackControls {
  /** Chooses the tile with this name, or as much of one as `typedAfter` has made. */
  type(typed: string): void;
  move(from: number, to: number): void;
  sort(order: SortOrder): void;
  /** Changes the length of the rack's rows to one of `COLUMNS`. */
  fit(columns: number): void;
  /** The new tile goes to the slot given, or else to a free one. */
  draw(slot?: number): Promise<void>;
  take(slot?: number): Promise<void>;
  show(): Promise<void>;
  /** By default the chosen tile. A discard that looks like a slip waits for `confirm`. */
  discard(slot?: number): Promise<void>;
  confirm(): Promise<void>;
  /** By default a tile that wins, which is the one held if that does, or else the chosen tile. */
  finish(slot?: number): Promise<void>;
  /** Resolves when the hint is in the view model. */
  hint(): Promise<void>;
  open(panel: Panel): void;
  /** Closes the panel, takes back the doubtful discard, and puts down the tile held. */
  cancel(): void;
  /** Goes on from a hand's result, or uncovers the rack that has been handed over. */
  proceed(): void;
  /** Stops following the match handle, which stays open. */
  close(): void;
}

export function createOkeyScreen(
  handle: MatchHandle<Okey>,
  runner: JobRunner<OkeyJobs>,
  firstColumns: number = COLUMNS.full,
): OkeyScreen {
  let snapshot = handle.snapshot();
  let columns = firstColumns;
  let uiState = uiStateFor(unpackUiState(snapshot, handle.screenState), snapshot, columns);
  if (handle.viewAfter) uiState = { ...uiState, log: recallMoves(snapshot, handle.viewAfter) };
  uiState = { ...uiState, cursor: restingSlot(rack(), snapshot.view) };
  let hint: JobState<Hint> | null = null;
  let kept = uiState;
  let hurriedAt = Number.NEGATIVE_INFINITY;
  const viewModel = createSignal(viewModelOf(snapshot, uiState, hint));
  const now = viewModel.snapshot;
  const backlog = createBacklog(follow);
  const hintJob = createLatestJob<Hint>((jobState) => {
    hint = jobState;
    change({}, jobState?.state === "done");
  });

  function rack(): Rack {
    return (snapshot.viewer !== "spectator" && uiState.racks[snapshot.viewer]) || [];
  }

  /**
   * Any change clears the last remark, doubt and typing, unless it brings its own. The cursor goes to the
   * tile advised when that is another tile, or if asked.
   */
  function change(changes: Partial<UiState>, toAdvice = false): void {
    uiState = { ...uiState, remark: null, doubt: null, typed: "", ...changes };
    if (uiState.racks !== kept.racks || uiState.read !== kept.read || uiState.log !== kept.log) {
      handle.keepScreenState(packUiState(snapshot, uiState));
    }
    kept = uiState;
    const next = viewModelOf(snapshot, uiState, hint);
    const slot = advisedSlot(next.rack);
    const moves =
      slot >= 0 &&
      (toAdvice ||
        !now().rack?.some((piece) => piece?.advised && piece.id === next.rack?.[slot]?.id));
    if (moves) uiState = { ...uiState, cursor: slot, pointed: false, held: null };
    viewModel.set(moves ? viewModelOf(snapshot, uiState, hint) : next);
  }

  function complain(message: Message, changes: Partial<UiState> = {}): void {
    change({ ...changes, remark: { tone: "refusal", message } });
  }

  function follow(next: MatchSnapshot<Okey>): void {
    const moved = next.moves !== snapshot.moves;
    uiState = uiStateFor(
      moved ? uiStateAfterMoves(uiState, snapshot, next) : uiState,
      next,
      columns,
    );
    snapshot = next;
    if (moved) {
      uiState = { ...uiState, sent: null };
      hint = null;
      hintJob.clear();
    }
    holdForResult();
    change(uiState);
    makeWayForClock();
  }

  /** Bots play on while a result is read, and their moves are shown afterwards. People don't wait. */
  function holdForResult(): void {
    if (uiState.read < snapshot.view.results.length && !snapshot.refereed) backlog.hold();
  }

  /** No turn is timed behind a result. */
  function makeWayForClock(): void {
    if (!snapshot.clockRunning || now().task !== "result") return;
    hurriedAt = Date.now();
    change({ read: snapshot.view.results.length });
  }

  function rearrange(next: Rack, cursor: number, toAdvice = false): void {
    const { viewer } = snapshot;
    if (viewer === "spectator" || now().rack === null) return;
    const racks = withRack(uiState.racks, viewer, next);
    const otherRacks = withRack(uiState.otherRacks, viewer, undefined);
    change({ racks, otherRacks, cursor, pointed: false, held: null, sorted: true }, toAdvice);
  }

  function move(from: number, to: number): void {
    if (rack()[from] && to in rack()) rearrange(moveTile(rack(), from, to), to);
  }

  function type(typed: string): void {
    const slot = typedSlot(typed, now().rack ?? []);
    if (slot === null) change({ typed, remark: uiState.remark });
    else if (slot >= 0) change({ typed, cursor: slot, pointed: true, held: null });
    // A 1 may be the start of 10 to 13.
    else if (/^\D?1$/.test(typed)) change({ typed, held: null });
    else complain(m.noneTyped({ typed }), { typed, held: null });
  }

  function mayMove(): boolean {
    const { task, sending } = now();
    if (sending || uiState.sent !== null) return false;
    if (task === "wait" && now().rack !== null) complain(rules.notYourTurn());
    return task === "draw" || task === "discard";
  }

  async function send(move: Move, meant: Intent = {}): Promise<void> {
    if (!mayMove()) return;
    const sent = { ...meant, move };
    uiState = { ...uiState, sent };
    const answer = await handle.send(move);
    // A move that was made stays sent until the snapshot shows it, which may be after the answer.
    if (answer.ok) return;
    if (uiState.sent === sent) uiState = { ...uiState, sent: null };
    const falseFinish = move.type === "finish" && answer.error.code === "false-finish";
    complain(messageOf(answer.error), {
      misfits: falseFinish ? misfitIds(now(), move.tile, meant) : [],
    });
  }

  async function part(type: "discard" | "finish", slot: number, sure: boolean): Promise<void> {
    if (!mayMove()) return;
    const piece = rack()[slot];
    if (!piece) return complain(m.chooseTile(), { typed: uiState.typed });
    const question = sure
      ? null
      : doubtAbout(piece.tile, now(), Date.now() - hurriedAt < REACTION_MS);
    if (question !== null) return change({ doubt: { slot, question }, cursor: slot });
    change({ cursor: slot, held: null });
    await send({ type, tile: piece.tile }, { leaving: piece.id });
  }

  async function askHint(): Promise<void> {
    if (snapshot.refereed || !mayMove()) return;
    const { view } = snapshot;
    handle.noteHelp("hint");
    await new Promise((settled) =>
      hintJob.start((options) => {
        const job = runner.run("hint", view, options);
        // One microtask later than `hintJob`, which is then up to date.
        void job.catch(() => {}).then(settled);
        return job;
      }),
    );
  }

  function proceed(): void {
    const { task } = now();
    if (task === "handover" && snapshot.viewer !== "spectator") {
      change({ ready: snapshot.viewer, cursor: restingSlot(rack(), snapshot.view) });
    } else if (task === "result") {
      backlog.release();
      change({ read: uiState.read + 1, latest: [] });
    }
  }

  const stop = handle.subscribe(() => backlog.add(handle.snapshot()));
  holdForResult();
  change({}, true);
  makeWayForClock();

  return {
    snapshot: now,
    subscribe: viewModel.subscribe,
    move,
    type,
    proceed,
    hint: askHint,
    pointAt(slot) {
      if (!(slot in rack()) || (slot === uiState.cursor && now().chosenSlot >= 0)) return;
      change({ cursor: slot, pointed: true, remark: uiState.remark });
    },
    touch(slot) {
      if (now().rack === null || !(slot in rack())) return;
      if (uiState.held !== null && uiState.held !== slot) move(uiState.held, slot);
      else
        change({
          cursor: slot,
          pointed: false,
          held: uiState.held === null && rack()[slot] ? slot : null,
        });
    },
    sort(order) {
      if (now().rack === null) return;
      const sorted = sortRack(rack(), snapshot.view.indicator, order);
      rearrange(sorted, restingSlot(sorted, snapshot.view), true);
    },
    fit(wanted) {
      if (wanted === columns) return;
      columns = wanted;
      change({ ...uiStateFor(uiState, snapshot, columns), doubt: null }, true);
    },
    draw: (landing) => send({ type: "draw" }, { landing }),
    take: (landing) => send({ type: "take" }, { landing }),
    show: () => send({ type: "show" }),
    discard: (slot = now().chosenSlot) => part("discard", slot, false),
    confirm: async () => (uiState.doubt ? part("discard", uiState.doubt.slot, true) : undefined),
    finish: (slot = finishingSlot(now())) => part("finish", slot, true),
    open: (panel) => change({ panel }),
    cancel: () => change({ panel: null, held: null, misfits: [] }),
    close() {
      stop();
      backlog.hold();
      hintJob.clear();
    },
  };
}
