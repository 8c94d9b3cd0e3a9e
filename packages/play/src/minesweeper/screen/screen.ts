import type { Cell, Minesweeper, Move } from "@pegbox/core/minesweeper";
import { createCell, type Observable } from "../../observable.ts";
import type { Sitting } from "../../sitting.ts";
import type { Store } from "../../store.ts";
import { reasonOf, type Thinker } from "../../thinker.ts";
import type { MinesweeperJobs } from "../jobs/index.ts";
import { questionMarks } from "../lastChoice.ts";
import { autoplay } from "./autoplay.ts";
import { createCoach } from "./coach.ts";
import { type Intent, moveFor } from "./intent.ts";
import { type Desk, isPlaying, type Picture, pictureOf } from "./picture.ts";
import { elapsed, runTimer } from "./timer.ts";

/** A game of Minesweeper as a person works it. Apps draw its picture and pass on what is done. */
export interface MinesweeperScreen extends Observable<Picture> {
  /** Acts on the cell that was pointed at, or else at the cursor. */
  act(intent: Intent, cell?: Cell): void;
  /** Moves the cursor, as far as the edge. */
  steer(down: number, right: number): void;
  pause(paused: boolean): void;
  askToResign(asking: boolean): void;
  resign(): void;
  toggleQuestionMarks(): void;
  hint(): void;
  toggleOdds(): void;
  toggleAutoplay(): void;
  /** Stops following the sitting, which stays open. */
  close(): void;
}

/** With a store, the choice of question marks lasts from game to game. */
export function createMinesweeperScreen(
  sitting: Sitting<Minesweeper>,
  thinker: Thinker<MinesweeperJobs>,
  store?: Store,
): MinesweeperScreen {
  const coach = createCoach(sitting, thinker, complain);
  let scene = sitting.snapshot();
  const { rules, last, start, clock } = scene.view;
  let desk: Desk = {
    cursor: last?.cell ?? start ?? [rules.height >> 1, rules.width >> 1],
    steered: false,
    paused: false,
    resigning: false,
    questionMarks: false,
    pending: [],
    timer: { banked: clock, since: null },
    message: null,
  };
  let autoplaying: AbortController | undefined;
  let sending = Promise.resolve();
  const picture = createCell(pictureOf(scene, desk, coach.snapshot(), false));

  function draw(changes: Partial<Desk> = {}): void {
    desk = { ...desk, ...changes };
    const { view } = scene;
    const running = isPlaying(scene) && view.revealed > 0 && !desk.paused;
    const timer = view.ending ? { banked: view.clock, since: null } : runTimer(desk.timer, running);
    desk = { ...desk, timer };
    picture.set(pictureOf(scene, desk, coach.snapshot(), autoplaying !== undefined));
  }

  /** Whatever the player does clears the last message, and any question that was put. */
  function change(changes: Partial<Desk>): void {
    draw({ message: null, resigning: false, ...changes });
  }

  function complain(text: string): void {
    draw({ message: { tone: "refusal", text } });
  }

  const mayAct = (): boolean => isPlaying(scene) && !desk.paused;
  const mayHelp = (): boolean => mayAct() && !scene.refereed;

  /** Each move is made up when its turn comes, from the position that the one before it left. */
  function send(makeMove: () => Move | null): Promise<void> {
    const clock = elapsed(desk.timer);
    sending = sending
      .then(async () => {
        const move = isPlaying(scene) ? makeMove() : null;
        const sent = move && (await sitting.send({ ...move, clock }));
        if (sent?.ok === false) complain(sent.error.reason);
      })
      .catch((error: unknown) => complain(`The move was not made (${reasonOf(error)}).`));
    return sending;
  }

  function act(intent: Intent, pointed?: Cell): void {
    if (!mayAct()) return;
    const cell: Cell = [...(pointed ?? desk.cursor)];
    const pending = intent === "open" ? [...desk.pending, cell] : desk.pending;
    stopAutoplay();
    change({ cursor: cell, steered: pointed === undefined, pending });
    void send(() => {
      const type = moveFor(scene.view, intent, cell, desk.questionMarks);
      return type && { type, cell };
    }).then(() => draw({ pending: desk.pending.filter((waiting) => waiting !== cell) }));
  }

  function stopAutoplay(): void {
    autoplaying?.abort();
    autoplaying = undefined;
  }

  async function startAutoplay(): Promise<void> {
    autoplaying = new AbortController();
    const { signal } = autoplaying;
    sitting.noteHelp("autoplay");
    try {
      await autoplay(sitting, thinker, signal, async (move) => {
        if ("cell" in move) desk = { ...desk, cursor: move.cell, steered: true };
        return (await sitting.send({ ...move, clock: elapsed(desk.timer) })).ok;
      });
    } catch (error) {
      if (!signal.aborted) complain(`The computer could not move (${reasonOf(error)}).`);
    }
    if (signal.aborted) return;
    stopAutoplay();
    draw();
  }

  const stops = [
    coach.subscribe(draw),
    sitting.subscribe(() => {
      const { ending } = scene.view;
      scene = sitting.snapshot();
      // The cursor would only hide a part of the ending.
      draw(ending === null && scene.view.ending !== null ? { steered: false } : {});
      coach.follow();
    }),
  ];
  draw();
  coach.follow();
  if (store) void questionMarks.recall(store).then((on) => on && draw({ questionMarks: on }));

  return {
    snapshot: picture.snapshot,
    subscribe: picture.subscribe,
    act,
    steer(down, right) {
      const within = (place: number, side: number): number =>
        Math.max(0, Math.min(place, side - 1));
      const [row, column] = desk.cursor;
      const cursor: Cell = [within(row + down, rules.height), within(column + right, rules.width)];
      if (!desk.paused) change({ cursor, steered: true });
    },
    pause(paused) {
      if (scene.refereed || !isPlaying(scene)) return;
      stopAutoplay();
      change({ paused });
    },
    askToResign(asking) {
      stopAutoplay();
      change({ resigning: asking && mayAct() });
    },
    resign() {
      change({});
      void send(() => ({ type: "resign" }));
    },
    toggleQuestionMarks() {
      const on = !desk.questionMarks;
      const text = on ? "Marking a flag now makes it a question mark." : "Question marks are off.";
      change({ questionMarks: on, message: { tone: "info", text } });
      if (store) void questionMarks.remember(store, on);
    },
    hint() {
      if (!mayHelp()) return;
      stopAutoplay();
      change({});
      coach.askHint(({ targets }) => draw({ cursor: targets[0] ?? desk.cursor, steered: true }));
    },
    toggleOdds() {
      if (!mayHelp()) return;
      change({});
      coach.toggleOdds();
    },
    toggleAutoplay() {
      if (autoplaying !== undefined) stopAutoplay();
      else if (mayHelp()) void startAutoplay();
      change({});
    },
    close() {
      for (const stop of stops) stop();
      stopAutoplay();
      coach.close();
    },
  };
}
