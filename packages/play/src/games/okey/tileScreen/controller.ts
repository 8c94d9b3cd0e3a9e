// All that the screen controllers of Okey and Okey 101 do alike.
import { messageOf, type Refusal } from "@pegbox/core";
import type { Message } from "@pegbox/messages";
import { m as rules } from "@pegbox/messages/okey-rules";
import { m } from "@pegbox/messages/okey-screen";
import type { JobOptions } from "../../../frame/jobRunner.ts";
import { createLatestJob, type JobState } from "../../../frame/latestJob.ts";
import type { MatchHandle, MatchSnapshot } from "../../../frame/matchHandle.ts";
import { createSignal, type Observable } from "../../../frame/signal.ts";
import { type Intent, moveTile, type Rack } from "../rack.ts";
import { type RackControls, typedSlot } from "../rackView.ts";
import type { TileGame } from "../tileGame.ts";
import { createBacklog } from "./backlog.ts";
import { restingSlot } from "./follow.ts";
import { type Panel, type TileUiState, withRack } from "./uiState.ts";
import { advisedSlot, type TileViewModel } from "./viewModel.ts";

/** For this long after a result goes by itself, a press may still be meant for it. */
const REACTION_MS = 1000;

/** What an app may do with any game of tiles. */
export interface TileScreen<Model> extends Observable<Model>, RackControls {
  /** Chooses the tile with this name, or as much of one as `typedAfter` has made. */
  type(typed: string): void;
  move(from: number, to: number): void;
  /** Changes the length of the rack's rows to one of `COLUMNS`. */
  fit(columns: number): void;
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

/** What sets one game's screen apart. */
interface TileScreenParts<T extends TileGame, Ui, Model, Hint> {
  /** The saved UI state, or a clear one. */
  readonly uiState: Ui;
  /** What any change puts back, unless it brings its own. */
  readonly passing?: Partial<Ui>;
  pack(snapshot: MatchSnapshot<T>, uiState: Ui): unknown;
  uiStateFor(uiState: Ui, snapshot: MatchSnapshot<T>, columns: number): Ui;
  uiStateAfterMoves(uiState: Ui, before: MatchSnapshot<T>, after: MatchSnapshot<T>): Ui;
  viewModelOf(snapshot: MatchSnapshot<T>, uiState: Ui, hint: JobState<Hint> | null): Model;
  hint(view: T["view"], options: JobOptions): Promise<Hint>;
}

type Changes<Ui> = Partial<Ui> | Partial<TileUiState<never, never>>;

/** The shared half of a screen, and what a game needs to write the other. */
export interface TileController<T extends TileGame, Ui, Model> {
  readonly screen: TileScreen<Model>;
  uiState(): Ui;
  /** The viewer's, though it be covered. */
  rack(): Rack;
  /**
   * Any change clears the last remark, doubt and typing, unless it brings its own. The cursor goes to the
   * tile advised when that is another tile, or if asked.
   */
  change(changes: Changes<Ui>, toAdvice?: boolean): void;
  complain(message: Message, changes?: Changes<Ui>): void;
  rearrange(rack: Rack, changes: Changes<Ui>, toAdvice?: boolean): void;
  /** Out of turn, it also says why not. */
  mayMove(): boolean;
  /** `onRefusal` adds to the complaint. */
  send(move: T["move"], meant?: Intent, onRefusal?: (why: Refusal) => Changes<Ui>): Promise<void>;
  /** A result went by itself a moment ago. */
  hurried(): boolean;
}

export function createTileController<
  T extends TileGame,
  Ui extends TileUiState<T["move"]>,
  Model extends TileViewModel<T>,
  Hint,
>(
  handle: MatchHandle<T>,
  parts: TileScreenParts<T, Ui, Model, Hint>,
  firstColumns: number,
): TileController<T, Ui, Model> {
  let snapshot = handle.snapshot();
  let columns = firstColumns;
  let uiState = parts.uiStateFor(parts.uiState, snapshot, columns);
  uiState = { ...uiState, cursor: restingSlot(rack(), snapshot.view) };
  let hint: JobState<Hint> | null = null;
  let kept = uiState;
  let hurriedAt = Number.NEGATIVE_INFINITY;
  const viewModel = createSignal(parts.viewModelOf(snapshot, uiState, hint));
  const now = viewModel.snapshot;
  const backlog = createBacklog(follow);
  const hintJob = createLatestJob<Hint>((jobState) => {
    hint = jobState;
    change({}, jobState?.state === "done");
  });

  function rack(): Rack {
    return (snapshot.viewer !== "spectator" && uiState.racks[snapshot.viewer]) || [];
  }

  function change(changes: Changes<Ui>, toAdvice = false): void {
    uiState = { ...uiState, remark: null, doubt: null, typed: "", ...parts.passing, ...changes };
    if (uiState.racks !== kept.racks || uiState.read !== kept.read || uiState.log !== kept.log) {
      handle.keepScreenState(parts.pack(snapshot, uiState));
    }
    kept = uiState;
    const next = parts.viewModelOf(snapshot, uiState, hint);
    const slot = advisedSlot(next.rack);
    const moves =
      slot >= 0 &&
      (toAdvice ||
        !now().rack?.some((piece) => piece?.advised && piece.id === next.rack?.[slot]?.id));
    if (moves) uiState = { ...uiState, cursor: slot, pointed: false, held: null };
    viewModel.set(moves ? parts.viewModelOf(snapshot, uiState, hint) : next);
  }

  function complain(message: Message, changes: Changes<Ui> = {}): void {
    change({ ...changes, remark: { tone: "refusal", message } });
  }

  function follow(next: MatchSnapshot<T>): void {
    const moved = next.moves !== snapshot.moves;
    uiState = parts.uiStateFor(
      moved ? parts.uiStateAfterMoves(uiState, snapshot, next) : uiState,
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

  function rearrange(next: Rack, changes: Changes<Ui>, toAdvice = false): void {
    const { viewer } = snapshot;
    if (viewer === "spectator" || now().rack === null) return;
    const racks = withRack(uiState.racks, viewer, next);
    const otherRacks = withRack(uiState.otherRacks, viewer, undefined);
    change({ racks, otherRacks, pointed: false, held: null, sorted: true, ...changes }, toAdvice);
  }

  function move(from: number, to: number): void {
    if (rack()[from] && to in rack()) rearrange(moveTile(rack(), from, to), { cursor: to });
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

  const send: TileController<T, Ui, Model>["send"] = async (move, meant = {}, onRefusal) => {
    if (!mayMove()) return;
    const sent = { ...meant, move };
    uiState = { ...uiState, sent };
    const answer = await handle.send(move);
    // A move that was made stays sent until the snapshot shows it, which may be after the answer.
    if (answer.ok) return;
    if (uiState.sent === sent) uiState = { ...uiState, sent: null };
    complain(messageOf(answer.error), onRefusal?.(answer.error));
  };

  async function askHint(): Promise<void> {
    if (snapshot.refereed || !mayMove()) return;
    const { view } = snapshot;
    handle.noteHelp("hint");
    await new Promise((settled) =>
      hintJob.start((options) => {
        const job = parts.hint(view, options);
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

  const screen: TileScreen<Model> = {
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
    fit(wanted) {
      if (wanted === columns) return;
      columns = wanted;
      change(
        { ...parts.uiStateFor(uiState, snapshot, columns), doubt: null, ...parts.passing },
        true,
      );
    },
    open: (panel) => change({ panel }),
    cancel: () => change({ panel: null, held: null }),
    close() {
      stop();
      backlog.hold();
      hintJob.clear();
    },
  };
  const hurried = (): boolean => Date.now() - hurriedAt < REACTION_MS;
  const shared = { rack, change, complain, rearrange, mayMove, send, hurried };
  return { screen, uiState: () => uiState, ...shared };
}
