import type { Hint } from "@pegbox/ai/okey";
import { finishingDiscards, type Move, misfits, type Okey, without } from "@pegbox/core/okey";
import { createCell, type Observable } from "../../observable.ts";
import type { Scene, Sitting } from "../../sitting.ts";
import type { Thinker } from "../../thinker.ts";
import { createPonderer, type Thought } from "../../thought.ts";
import type { OkeyJobs } from "../jobs/index.ts";
import { COLUMNS, type Intent, moveTile, type Rack, type SortOrder, sortRack } from "../rack.ts";
import { createBacklog } from "./backlog.ts";
import type { Desk, Panel } from "./desk.ts";
import { deskAfterMoves, deskFor, restingSlot, withRack } from "./follow.ts";
import { advisedSlot, type Picture, pictureOf } from "./picture.ts";
import { packDesk, unpackDesk } from "./savedDesk.ts";

/** For this long after a result goes by itself, a press may still be meant for it. */
const REACTION_MS = 1000;

/** Okey as a person works it. Apps draw its picture and pass on what is done. */
export interface OkeyScreen extends Observable<Picture> {
  pointAt(slot: number): void;
  /** Picks up the tile in a slot, or puts there the tile that is held. */
  touch(slot: number): void;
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
  /** Resolves when the hint is in the picture. */
  hint(): Promise<void>;
  open(panel: Panel): void;
  /** Closes the panel, takes back the doubtful discard, and puts down the tile held. */
  cancel(): void;
  /** Goes on from a hand's result, or uncovers the rack that has been handed over. */
  proceed(): void;
  /** Stops following the sitting, which stays open. */
  close(): void;
}

export function createOkeyScreen(
  sitting: Sitting<Okey>,
  thinker: Thinker<OkeyJobs>,
  firstColumns: number = COLUMNS.full,
): OkeyScreen {
  let scene = sitting.snapshot();
  let columns = firstColumns;
  let desk = deskFor(unpackDesk(scene, sitting.screenState), scene.view, columns);
  desk = { ...desk, cursor: restingSlot(rack(), scene.view) };
  let hint: Thought<Hint> | null = null;
  let kept = desk;
  let hurriedAt = Number.NEGATIVE_INFINITY;
  const picture = createCell(pictureOf(scene, desk, hint));
  const now = picture.snapshot;
  const backlog = createBacklog(follow);
  const adviser = createPonderer<Hint>((thought) => {
    hint = thought;
    change({}, thought?.state === "done");
  });

  function rack(): Rack {
    return (scene.viewer !== "spectator" && desk.racks[scene.viewer]) || [];
  }

  /**
   * Any change clears the last message and doubt, unless it brings its own. The cursor goes to the
   * tile advised when that is another tile, or if asked.
   */
  function change(changes: Partial<Desk>, toAdvice = false): void {
    desk = { ...desk, message: null, doubt: null, ...changes };
    if (desk.racks !== kept.racks || desk.read !== kept.read) {
      sitting.keepScreenState(packDesk(scene.view, desk));
    }
    kept = desk;
    const next = pictureOf(scene, desk, hint);
    const slot = advisedSlot(next.rack);
    const moves =
      slot >= 0 &&
      (toAdvice ||
        !now().rack?.some((piece) => piece?.advised && piece.id === next.rack?.[slot]?.id));
    if (moves) desk = { ...desk, cursor: slot, pointed: false, held: null };
    picture.set(moves ? pictureOf(scene, desk, hint) : next);
  }

  function complain(text: string, changes: Partial<Desk> = {}): void {
    change({ ...changes, message: { tone: "refusal", text } });
  }

  function follow(next: Scene<Okey>): void {
    const moved = next.moves !== scene.moves;
    desk = deskFor(moved ? deskAfterMoves(desk, scene, next) : desk, next.view, columns);
    scene = next;
    if (moved) {
      desk = { ...desk, sent: null };
      hint = null;
      adviser.clear();
    }
    holdForResult();
    change(desk);
    makeWayForClock();
  }

  /** Bots play on while a result is read, and their moves are shown afterwards. People don't wait. */
  function holdForResult(): void {
    if (desk.read < scene.view.results.length && !scene.refereed) backlog.hold();
  }

  /** No turn is timed behind a result. */
  function makeWayForClock(): void {
    if (!scene.clockRunning || now().task !== "result") return;
    hurriedAt = Date.now();
    change({ read: scene.view.results.length });
  }

  function rearrange(next: Rack, cursor: number, toAdvice = false): void {
    const { viewer } = scene;
    if (viewer === "spectator" || now().rack === null) return;
    const racks = withRack(desk.racks, viewer, next);
    const otherRacks = withRack(desk.otherRacks, viewer, undefined);
    change({ racks, otherRacks, cursor, pointed: false, held: null, sorted: true }, toAdvice);
  }

  function move(from: number, to: number): void {
    if (rack()[from] && to in rack()) rearrange(moveTile(rack(), from, to), to);
  }

  function mayMove(): boolean {
    const { task, sending } = now();
    if (sending || desk.sent !== null) return false;
    if (task === "wait" && now().rack !== null) complain("It is not your turn.");
    return task === "draw" || task === "discard";
  }

  async function send(move: Move, meant: Intent = {}): Promise<void> {
    if (!mayMove()) return;
    const sent = { ...meant, move };
    desk = { ...desk, sent };
    const answer = await sitting.send(move);
    // A move that was made stays sent until the scene shows it, which may be after the answer.
    if (answer.ok) return;
    if (desk.sent === sent) desk = { ...desk, sent: null };
    const falseFinish = move.type === "finish" && answer.error.code === "false-finish";
    complain(answer.error.reason, { misfits: falseFinish ? misfitIds(move.tile, meant) : [] });
  }

  /** Of twins, the one that lies in no marked group is the misfit. */
  function misfitIds(tile: string, { leaving }: Intent): number[] {
    const pieces = (now().rack ?? [])
      .flatMap((piece) => (piece === null || piece.id === leaving ? [] : [piece]))
      .sort((a, b) => Number(a.group !== null) - Number(b.group !== null));
    return misfits(without(scene.view.rack, tile), scene.view.indicator).flatMap((misfit) => {
      const at = pieces.findIndex((piece) => piece.tile === misfit);
      return pieces.splice(at, 1).map(({ id }) => id);
    });
  }

  async function part(type: "discard" | "finish", slot: number, sure: boolean): Promise<void> {
    if (!mayMove()) return;
    const piece = rack()[slot];
    if (!piece) return complain("Choose a tile first.");
    const question = sure
      ? null
      : doubtAbout(piece.tile, now(), Date.now() - hurriedAt < REACTION_MS);
    if (question !== null) return change({ doubt: { slot, question }, cursor: slot });
    change({ cursor: slot, held: null });
    await send({ type, tile: piece.tile }, { leaving: piece.id });
  }

  function finishingSlot(): number {
    const { winning, chosen, chosenSlot, rack: tiles } = now();
    const wins = winning !== null && finishingDiscards(scene.view.rack, scene.view.indicator);
    if (!wins || (desk.held !== null && wins.includes(chosen ?? ""))) return chosenSlot;
    const slots = [...rack().keys()].filter((slot) => rack()[slot]?.tile === winning);
    return slots.find((slot) => !tiles?.[slot]?.group) ?? slots[0] ?? chosenSlot;
  }

  async function askHint(): Promise<void> {
    if (scene.refereed || !mayMove()) return;
    const { view } = scene;
    sitting.noteHelp("hint");
    await new Promise((settled) =>
      adviser.start((options) => {
        const job = thinker.run("hint", view, options);
        // A turn later than the ponderer, which is then up to date.
        void job.catch(() => {}).then(settled);
        return job;
      }),
    );
  }

  function proceed(): void {
    const { task } = now();
    if (task === "handover" && scene.viewer !== "spectator") {
      change({ ready: scene.viewer, cursor: restingSlot(rack(), scene.view) });
    } else if (task === "result") {
      backlog.release();
      change({ read: desk.read + 1, latest: [] });
    }
  }

  const stop = sitting.subscribe(() => backlog.add(sitting.snapshot()));
  holdForResult();
  change({}, true);
  makeWayForClock();

  return {
    snapshot: now,
    subscribe: picture.subscribe,
    move,
    proceed,
    hint: askHint,
    pointAt(slot) {
      if (!(slot in rack()) || slot === desk.cursor) return;
      change({ cursor: slot, pointed: true, message: desk.message });
    },
    touch(slot) {
      if (now().rack === null || !(slot in rack())) return;
      if (desk.held !== null && desk.held !== slot) move(desk.held, slot);
      else
        change({
          cursor: slot,
          pointed: false,
          held: desk.held === null && rack()[slot] ? slot : null,
        });
    },
    sort(order) {
      if (now().rack === null) return;
      const sorted = sortRack(rack(), scene.view.indicator, order);
      rearrange(sorted, restingSlot(sorted, scene.view), true);
    },
    fit(wanted) {
      if (wanted === columns) return;
      columns = wanted;
      change({ ...deskFor(desk, scene.view, columns), doubt: null }, true);
    },
    draw: (landing) => send({ type: "draw" }, { landing }),
    take: (landing) => send({ type: "take" }, { landing }),
    show: () => send({ type: "show" }),
    discard: (slot = now().chosenSlot) => part("discard", slot, false),
    confirm: async () => (desk.doubt ? part("discard", desk.doubt.slot, true) : undefined),
    finish: (slot = finishingSlot()) => part("finish", slot, true),
    open: (panel) => change({ panel }),
    cancel: () => change({ panel: null, held: null, misfits: [] }),
    close() {
      stop();
      backlog.hold();
      adviser.clear();
    },
  };
}

function doubtAbout(
  tile: string,
  { task, winning, scene }: Picture,
  hurried: boolean,
): string | null {
  if (task !== "discard" || scene.view.mustFinish) return null;
  if (winning !== null) return `You can finish now. Discard ${tile} and play on?`;
  if (tile === scene.view.okey) return `${tile} is the okey, which is wild. Discard it anyway?`;
  return hurried ? `The next hand has begun. Discard ${tile}?` : null;
}
