import type { Seat } from "@pegbox/core";
import {
  type Colour,
  type Feedback,
  formatFeedback,
  type Mastermind,
  type Move,
} from "@pegbox/core/mastermind";
import { createCell, type Observable } from "../../observable.ts";
import type { Sitting } from "../../sitting.ts";
import type { Thinker } from "../../thinker.ts";
import type { MastermindJobs } from "../jobs/index.ts";
import { createCoach } from "./coach.ts";
import { clearDesk, type Desk, type Detour, packDesk, unpackDesk } from "./desk.ts";
import {
  codeOf,
  type Draft,
  draftOf,
  emptyDraft,
  placePeg,
  removePeg,
  swapPegs,
  toggleHold,
} from "./draft.ts";
import { deskAfterMove, deskForDetour } from "./follow.ts";
import { typedKeyPegs } from "./keyPegs.ts";
import { type Picture, pictureOf } from "./picture.ts";

/** A game of Mastermind as a person works it. Apps draw its picture and pass on what is done. */
export interface MastermindScreen extends Observable<Picture> {
  /** Plays a colour at the cursor or in the place given. While marking, marks it instead. */
  choose(colour: Colour, place?: number): void;
  cycleMark(colour: Colour): void;
  pointAt(place: number): void;
  remove(place: number): void;
  swap(from: number, to: number): void;
  hold(place?: number): void;
  editDraft(edit: (draft: Draft) => Draft): void;
  /** Copies a row into the draft: by default the last, and further back each time. */
  recall(row?: number): void;
  setKeyPegs(feedback: Feedback): void;
  editTyped(edit: (typed: string) => string): void;
  /** Turns aside to do something else, or back with null. */
  detour(detour: Detour | null): void;
  /** Goes ahead with whatever the picture asks for. */
  submit(): void;
  keepCode(): void;
  hint(): void;
  toggleOutlook(): void;
  /** Stops following the sitting, which stays open. */
  close(): void;
}

export function createMastermindScreen(
  sitting: Sitting<Mastermind>,
  thinker: Thinker<MastermindJobs>,
): MastermindScreen {
  const coach = createCoach(sitting, thinker);
  let scene = sitting.snapshot();
  const { rules } = scene.view;
  let desk = deskAfterMove(unpackDesk(scene.view, sitting.screenState), scene, scene);
  const picture = createCell(pictureOf(scene, desk, coach.snapshot()));
  const now = picture.snapshot;

  function draw(): void {
    picture.set(pictureOf(scene, desk, coach.snapshot()));
    coach.follow(now().round);
  }

  /** Any change clears the last message, unless it brings its own. */
  function change(changes: Partial<Desk>): void {
    desk = { ...desk, message: null, eager: false, ...changes };
    draw();
    // A half-entered code is a secret, and is not kept.
    if (now().task === "guess") sitting.keepScreenState(packDesk(desk));
  }

  function complain(text: string): void {
    change({ message: { tone: "refusal", text } });
  }

  function editDraft(edit: (draft: Draft) => Draft): void {
    if (now().drafting !== null || now().task === "guess") change({ draft: edit(desk.draft) });
  }

  function cycleMark(colour: Colour): void {
    const mark = desk.marks[colour];
    const next = mark === undefined ? "out" : mark === "out" ? "sure" : undefined;
    change({ marks: { ...desk.marks, [colour]: next } });
  }

  function choose(colour: Colour, place?: number): void {
    if (now().marking) {
      cycleMark(colour);
      return;
    }
    const placed = placePeg(rules, desk.draft, colour, place);
    if (placed.ok) editDraft(() => placed.value);
    else if (now().masked && placed.error.code === "repeated-colour") {
      complain("That one is there already, and these rules allow no repeats.");
    } else complain(placed.error.reason);
  }

  async function send(move: Move, seat?: Seat): Promise<void> {
    const sent = await sitting.send(move, seat);
    if (!sent.ok) complain(sent.error.reason);
  }

  function submit(): void {
    const { task, round, answering, resigning, marking } = now();
    const code = codeOf(desk.draft);
    if (resigning) void send({ type: "resign" });
    else if (marking) change({ detour: null });
    else if (task === "between") change(deskAfterMove(clearDesk(scene.view), scene, scene));
    else if (task === "wait" || task === "over") return;
    else if (answering !== null) {
      const feedback = formatFeedback(answering.feedback);
      const { row } = answering;
      void send(task === "mend" ? { type: "mend", row, feedback } : { type: "answer", feedback });
    } else if (code === null) complain(`Fill all ${rules.pegs} holes first.`);
    else if (task === "set" || task === "show") void send({ type: task, code });
    else if (task === "swap" || round.phase === "guess") {
      void send({ type: "guess", code }, round.breaker);
    } else
      change({
        eager: true,
        message: { tone: "info", text: "This guess goes in as soon as the setter is ready." },
      });
  }

  const stops = [
    coach.subscribe(draw),
    sitting.subscribe(() => {
      const before = scene;
      scene = sitting.snapshot();
      if (scene.moves === before.moves) return draw();
      const { eager } = desk;
      change(deskAfterMove(desk, before, scene));
      if (eager && now().task === "guess") submit();
    }),
  ];
  draw();

  return {
    snapshot: now,
    subscribe: picture.subscribe,
    choose,
    cycleMark,
    editDraft,
    submit,
    pointAt: (place) => editDraft((draft) => ({ ...draft, cursor: place })),
    remove: (place) => editDraft((draft) => removePeg(draft, place)),
    swap: (from, to) => editDraft((draft) => swapPegs(draft, from, to)),
    hold: (place) => editDraft((draft) => toggleHold(draft, place)),
    recall(row) {
      const { rows } = now().round;
      const index = row ?? (desk.recalled || rows.length) - 1;
      const guess = rows[index]?.guess;
      if (guess === undefined || now().drafting !== "row") return;
      change({ draft: draftOf(guess, desk.draft), recalled: index });
    },
    setKeyPegs: (feedback) => change({ typed: typedKeyPegs(rules, feedback) }),
    editTyped: (edit) => change({ typed: edit(desk.typed) }),
    detour: (detour) => change(deskForDetour(desk, scene, detour)),
    keepCode: () => void send({ type: "keep" }),
    hint: () =>
      coach.askHint(now().round, (guess) => editDraft(() => draftOf(guess, emptyDraft(rules)))),
    toggleOutlook: () => coach.toggleOutlook(now().round),
    close() {
      for (const stop of stops) stop();
      coach.close();
    },
  };
}
