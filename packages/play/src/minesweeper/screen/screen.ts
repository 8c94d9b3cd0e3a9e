import type { Cell, CellMoveType, Minesweeper, Move } from "@pegbox/core/minesweeper";
import { createCell, type Observable } from "../../observable.ts";
import type { Sitting } from "../../sitting.ts";
import type { Store } from "../../store.ts";
import { reasonOf, type Thinker } from "../../thinker.ts";
import type { MinesweeperJobs } from "../jobs/index.ts";
import { questionMarks } from "../lastChoice.ts";
import { autoplay, flatOut, type Pace, watchable } from "./autoplay.ts";
import { createCoach } from "./coach.ts";
import { createDeskKeeper, unpackDesk } from "./desk.ts";
import { type Intent, moveFor } from "./intent.ts";
import {
  type Desk,
  isPaused,
  isPlaying,
  type Picture,
  pictureOf,
  type Question,
  type Tools,
} from "./picture.ts";
import { elapsed, runTimer } from "./timer.ts";

/** The refusals of a click that changed nothing, as against one that never reached the board. */
const WASTED = ["revealed", "flagged", "hidden", "no-change", "wrong-flags"];

/** A game of Minesweeper as a person works it. Apps draw its picture and pass on what is done. */
export interface MinesweeperScreen extends Observable<Picture> {
  /** Acts on the cell that was pointed at, or else at the cursor. */
  act(intent: Intent, cell?: Cell): void;
  /** Makes the very move that is named. Resolves when it has been made or refused. */
  play(type: CellMoveType, cell: Cell): Promise<void>;
  /** Moves the cursor, as far as the edge. */
  steer(down: number, right: number): void;
  pause(paused: boolean): void;
  /** Says whether something is in front of the game. */
  cover(covered: boolean): void;
  /** Puts the question, or takes the step at once if there is nothing to lose by it. */
  ask(question: Question): void;
  answer(yes: boolean): void;
  resign(): Promise<void>;
  keepTools(tools: Tools): void;
  toggleQuestionMarks(): void;
  hint(): void;
  toggleOdds(): void;
  toggleAutoplay(): void;
  /** Autoplays at full speed. */
  playOut(): void;
  /** Stops the timer, and stops following the sitting, which stays open. */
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
  const { rules } = scene.view;
  const left = unpackDesk(scene.view, sitting.screenState);
  const keepDesk = createDeskKeeper(sitting.keepScreenState);
  let { desk } = left;
  let closed = false;
  let autoplaying: AbortController | undefined;
  let sending = Promise.resolve();
  const picture = createCell(pictureOf(scene, desk, coach.snapshot(), false));

  function draw(changes: Partial<Desk> = {}): void {
    if (closed) return;
    desk = { ...desk, ...changes };
    const auto = autoplaying !== undefined;
    const awake = isPlaying(scene) && !isPaused(scene, desk, auto);
    desk = { ...desk, timer: runTimer(desk.timer, scene, awake) };
    const drawn = pictureOf(scene, desk, coach.snapshot(), auto);
    keepDesk(desk, drawn);
    picture.set(drawn);
  }

  /** Whatever the player does clears the last message, and any question that was put. */
  function change(changes: Partial<Desk>): void {
    draw({ message: null, question: null, ...changes });
  }

  function complain(text: string): void {
    draw({ message: { tone: "refusal", text } });
  }

  const mayAct = (): boolean => isPlaying(scene) && !picture.snapshot().paused;
  const mayHelp = (): boolean => mayAct() && !scene.refereed;

  const stamped = (move: Move, clock: number): Move =>
    desk.wasted === 0 ? { ...move, clock } : { ...move, clock, wasted: desk.wasted };

  /** Each move is made up when its turn comes, from the position that the one before it left. */
  async function send(makeMove: () => Move | null): Promise<void> {
    if (Date.now() < (scene.startsAt ?? 0))
      return complain("That came before the start, so it was no move.");
    const clock = elapsed(desk.timer);
    sending = sending
      .then(async () => {
        if (!isPlaying(scene)) return;
        const move = makeMove();
        const sent = move && (await sitting.send(stamped(move, clock)));
        if (sent?.ok) return;
        if (sent === null || WASTED.includes(sent.error.code)) draw({ wasted: desk.wasted + 1 });
        if (sent !== null) complain(sent.error.reason);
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

  async function startAutoplay(pace: Pace): Promise<void> {
    autoplaying = new AbortController();
    const { signal } = autoplaying;
    sitting.noteHelp("autoplay");
    try {
      await autoplay(sitting, thinker, pace, signal, async (move) => {
        if ("cell" in move) desk = { ...desk, cursor: move.cell, steered: true };
        return (await sitting.send(stamped({ ...move, auto: true }, elapsed(desk.timer)))).ok;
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
      const { ending, clicks } = scene.view;
      scene = sitting.snapshot();
      if (scene.view.clicks !== clicks) desk = { ...desk, wasted: 0 };
      // The cursor would only hide a part of the ending.
      draw(ending === null && scene.view.ending !== null ? { steered: false } : {});
      coach.follow();
    }),
  ];
  draw();
  coach.follow();
  if (left.odds) coach.toggleOdds();
  if (store) void questionMarks.recall(store).then((on) => on && draw({ questionMarks: on }));

  return {
    snapshot: picture.snapshot,
    subscribe: picture.subscribe,
    act,
    async play(type, cell) {
      if (!mayAct()) return;
      change({ cursor: cell });
      await send(() => ({ type, cell }));
    },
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
    cover: (covered) => draw({ covered }),
    ask(question) {
      const untouched = scene.view.clicks === 0 && question.about !== "resign";
      if (untouched || !isPlaying(scene)) return question.run();
      stopAutoplay();
      change({ question });
    },
    answer(yes) {
      const { question } = desk;
      change({});
      if (yes) question?.run();
    },
    resign() {
      change({});
      return send(() => ({ type: "resign" }));
    },
    keepTools: (tools) => draw({ tools }),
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
      else if (mayHelp()) void startAutoplay(watchable);
      change({});
    },
    playOut() {
      if (autoplaying === undefined && mayHelp()) void startAutoplay(flatOut(sitting));
      change({});
    },
    close() {
      for (const stop of stops) stop();
      stopAutoplay();
      desk = { ...desk, timer: runTimer(desk.timer, scene, false) };
      if (!closed) keepDesk(desk, picture.snapshot());
      closed = true;
      coach.close();
    },
  };
}
