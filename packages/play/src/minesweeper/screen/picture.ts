import type { Hindsight, Hint } from "@pegbox/ai/minesweeper";
import {
  type Cell,
  indexOf,
  isHidden,
  type Minesweeper,
  type Rows,
} from "@pegbox/core/minesweeper";
import type { Message } from "../../action.ts";
import type { Scene } from "../../sitting.ts";
import type { Thought } from "../../thought.ts";
import type { Chances } from "../jobs/index.ts";
import { describeEnding, describeProgress, percentOf } from "../words.ts";
import { isInland, symbolAt } from "./cells.ts";
import type { Timer } from "./timer.ts";

/** A step that cannot be taken back, and waits for the player to say that they mean it. */
export interface Question {
  readonly about: "resign" | "restart" | "autoplay";
  run(): void;
}

/** How the board is worked by hand. */
export interface Tools {
  readonly flagMode: boolean;
  /** A cell's side in pixels, and the size of board that it was chosen for. */
  readonly zoom: { readonly board: string; readonly cell: number } | null;
}

/** What belongs to the screen and not to the game. */
export interface Desk {
  readonly cursor: Cell;
  /** The cursor was last moved by a key or by the computer, so it should be shown and followed. */
  readonly steered: boolean;
  readonly paused: boolean;
  /** Help, a dialog or another tab is in front of the game. */
  readonly covered: boolean;
  readonly question: Question | null;
  readonly questionMarks: boolean;
  readonly tools: Tools;
  /** Cells whose moves are on their way. */
  readonly pending: readonly Cell[];
  /** Clicks since the last move that changed nothing. The next move takes them into the record. */
  readonly wasted: number;
  readonly timer: Timer;
  readonly message: Message | null;
}

export interface Coaching {
  readonly hint: Thought<Hint> | null;
  /** Null when off. The figures of the position before stay up while the next are worked out. */
  readonly odds: { readonly chances: Chances | null; readonly current: boolean } | null;
  readonly hindsight: Thought<Hindsight | null> | null;
}

/** The part that a cell has in a hint. */
export type Light = "safe" | "guess" | "number" | "mine";

export interface Picture extends Desk, Coaching {
  readonly scene: Scene<Minesweeper>;
  /** The position or, at the end, the position with the mines drawn in. */
  readonly rows: Rows;
  /** Whether the person at this screen has a game to play. */
  readonly playing: boolean;
  readonly autoplaying: boolean;
  /** By cell index. */
  readonly lights: ReadonlyMap<number, Light>;
}

export function pictureOf(
  scene: Scene<Minesweeper>,
  desk: Desk,
  coaching: Coaching,
  autoplaying: boolean,
): Picture {
  const { view } = scene;
  const { hint, hindsight } = coaching;
  const missed = hindsight?.state === "done" ? hindsight.value : null;
  const shown = hint?.state === "done" ? hint.value : missed?.safeMoveExisted && missed.hint;
  const lights = new Map<number, Light>();
  if (shown) {
    const light = (cells: readonly Cell[], kind: Light): void => {
      for (const cell of cells) lights.set(indexOf(view.rules, cell), kind);
    };
    light(shown.numbers, "number");
    light(shown.mines, "mine");
    light(shown.targets, shown.guess === null ? "safe" : "guess");
  }
  const rows = view.ending?.rows ?? view.rows;
  const [playing, paused] = [isPlaying(scene), isPaused(scene, desk, autoplaying)];
  return { ...desk, ...coaching, scene, rows, playing, paused, autoplaying, lights };
}

/** A covered game is paused too, wherever that stops a timer that is the player's own. */
export function isPaused(scene: Scene<Minesweeper>, desk: Desk, autoplaying: boolean): boolean {
  if (!isPlaying(scene) || scene.refereed) return false;
  return desk.paused || (desk.covered && scene.view.revealed > 0 && !autoplaying);
}

export function isPlaying({ status, viewer }: Scene<Minesweeper>): boolean {
  return !status.over && viewer !== "spectator" && status.toMove.includes(viewer);
}

/** A hidden cell's chance of a mine, while the odds are on. */
export function chanceAt({ odds, rows, scene }: Picture, cell: Cell): number | undefined {
  if (!odds?.chances || !isHidden(symbolAt(rows, cell))) return undefined;
  return odds.chances.cells[indexOf(scene.view.rules, cell)];
}

/** The chance to write on a cell. Inland cells all share one, which the remark gives once. */
export function figureAt(picture: Picture, cell: Cell): number | undefined {
  const chance = chanceAt(picture, cell);
  const shared = chance === picture.odds?.chances?.inland;
  return chance !== undefined && shared && isInland(picture.scene.view, cell) ? undefined : chance;
}

const QUESTIONS: Readonly<Record<Question["about"], string>> = {
  resign: "Give up, and see the mines?",
  restart: "Give up this game for a new board?",
  autoplay: "Let the computer take over? It may hit a mine.",
};

/** How things stand, or what to do now. */
export function promptOf({ scene, paused, question, autoplaying, playing }: Picture): string {
  const { view } = scene;
  if (scene.viewer === "spectator") return "You are watching.";
  if (view.ending !== null) return describeEnding(view, scene.help);
  if (!playing) return "The game is over.";
  if (question !== null) return QUESTIONS[question.about];
  if (paused) return "Paused.";
  if (autoplaying) return "The computer is playing.";
  if (view.revealed > 0) return describeProgress(view);
  return view.start === null ? "Reveal any cell to begin." : "Begin at the marked cell.";
}

/** The line under the prompt: the most pressing thing there is to add. */
export function remarkOf(picture: Picture): Message | null {
  const { message, hint, hindsight, odds, paused } = picture;
  const info = (text: string): Message => ({ tone: "info", text });
  if (paused) return null;
  // Estimates are never shown without a word that they are.
  const caveat = odds?.chances?.exact === false ? " The odds are estimates." : "";
  if (message !== null) return { ...message, text: message.text + caveat };
  const thought = hint ?? hindsight;
  if (thought?.state === "failed") return { tone: "refusal", text: thought.reason };
  if (thought?.state === "done" && thought.value !== null)
    return info(thought.value.reason + caveat);
  if (hint !== null) return info("Looking for a safe cell…");
  if (odds === null) return null;
  if (odds.chances === null || !odds.current) return info("Working out the odds…");
  const { exact, inland } = odds.chances;
  const legend = exact
    ? "Figures are chances of a mine, in percent."
    : "Too large for exact odds: the percentages are estimates.";
  return info(inland === null ? legend : `${legend} Cells without one: ${percentOf(inland)}%.`);
}
