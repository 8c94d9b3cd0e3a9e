import type { Hindsight, Hint } from "@pegbox/ai/minesweeper";
import { messageOf } from "@pegbox/core";
import {
  type Cell,
  indexOf,
  isHidden,
  type Minesweeper,
  type Rows,
} from "@pegbox/core/minesweeper";
import { m, t } from "@pegbox/messages/minesweeper-screen";
// The reasons come from a worker, and are worded here.
import "@pegbox/messages/minesweeper-hints";
import { type Message, say } from "@pegbox/messages";
import type { Remark } from "../../../frame/action.ts";
import type { JobState } from "../../../frame/latestJob.ts";
import type { MatchSnapshot } from "../../../frame/matchHandle.ts";
import type { Chances } from "../jobs/index.ts";
import { describeEnding, describeProgress, percentOf } from "../words.ts";
import { isInland, symbolAt } from "./cells.ts";
import { rulingMessage } from "./strictWords.ts";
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
export interface UiState {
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
  readonly remark: Remark | null;
}

export interface Coaching {
  readonly hint: JobState<Hint> | null;
  /** Null when off. The figures of the position before stay up while the next are worked out. */
  readonly odds: { readonly chances: Chances | null; readonly current: boolean } | null;
  readonly hindsight: JobState<Hindsight | null> | null;
}

/** The part that a cell has in a hint. */
export type Light = "safe" | "guess" | "number" | "mine";

export interface ViewModel extends UiState, Coaching {
  readonly snapshot: MatchSnapshot<Minesweeper>;
  /** The position or, at the end, the position with the mines drawn in. */
  readonly rows: Rows;
  /** Whether the person at this screen has a game to play. */
  readonly playing: boolean;
  readonly autoplaying: boolean;
  /** By cell index. */
  readonly lights: ReadonlyMap<number, Light>;
}

export function viewModelOf(
  snapshot: MatchSnapshot<Minesweeper>,
  uiState: UiState,
  coaching: Coaching,
  autoplaying: boolean,
): ViewModel {
  const { view } = snapshot;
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
  const [playing, paused] = [isPlaying(snapshot), isPaused(snapshot, uiState, autoplaying)];
  return { ...uiState, ...coaching, snapshot, rows, playing, paused, autoplaying, lights };
}

/** A covered game is paused too, wherever that stops a timer that is the player's own. */
export function isPaused(
  snapshot: MatchSnapshot<Minesweeper>,
  uiState: UiState,
  autoplaying: boolean,
): boolean {
  if (!isPlaying(snapshot) || snapshot.refereed) return false;
  return uiState.paused || (uiState.covered && snapshot.view.revealed > 0 && !autoplaying);
}

export function isPlaying({ status, viewer }: MatchSnapshot<Minesweeper>): boolean {
  return !status.over && viewer !== "spectator" && status.toMove.includes(viewer);
}

/** A hidden cell's chance of a mine, while the odds are on. */
export function chanceAt({ odds, rows, snapshot }: ViewModel, cell: Cell): number | undefined {
  if (!odds?.chances || !isHidden(symbolAt(rows, cell))) return undefined;
  return odds.chances.cells[indexOf(snapshot.view.rules, cell)];
}

/** The chance to write on a cell. Inland cells all share one, which the remark gives once. */
export function figureAt(viewModel: ViewModel, cell: Cell): number | undefined {
  const chance = chanceAt(viewModel, cell);
  const shared = chance === viewModel.odds?.chances?.inland;
  return chance !== undefined && shared && isInland(viewModel.snapshot.view, cell)
    ? undefined
    : chance;
}

/** How things stand, or what to do now. */
export function promptOf({ snapshot, paused, question, autoplaying, playing }: ViewModel): string {
  const { view } = snapshot;
  if (snapshot.viewer === "spectator") return t.watching();
  if (view.ending !== null) return say(describeEnding(view, snapshot.help));
  if (!playing) return t.over();
  if (question?.about === "autoplay" && view.rules.strict) return t.strictAutoplay();
  if (question !== null) return t.question({ about: question.about });
  if (paused) return t.paused();
  if (autoplaying) return t.autoplaying();
  if (view.revealed > 0) return describeProgress(view);
  return view.start === null ? t.beginAnywhere() : t.beginAtStart();
}

/** The line under the prompt: the most pressing thing there is to add. */
export function remarkOf(viewModel: ViewModel): Remark | null {
  const { remark, hint, hindsight, odds, paused } = viewModel;
  const info = (message: Message): Remark => ({ tone: "info", message });
  if (paused) return null;
  // Estimates are never shown without a word that they are.
  const qualified = (message: Message): Message =>
    odds?.chances?.exact === false ? m.withEstimates({ remark: message }) : message;
  if (remark !== null) return { ...remark, message: qualified(remark.message) };
  const job = hint ?? hindsight;
  if (job?.state === "failed") return { tone: "refusal", message: messageOf({ code: "", ...job }) };
  if (job?.state === "done" && job.value !== null) return info(qualified(job.value.message));
  if (hint !== null) return info(m.findingHint());
  const ruled = rulingMessage(viewModel.snapshot.view);
  if (odds === null) return ruled && info(ruled);
  if (odds.chances === null || !odds.current) return info(m.findingOdds());
  const { exact, inland } = odds.chances;
  const legend = m.oddsLegend({ exact });
  return info(inland === null ? legend : m.withInland({ legend, percent: percentOf(inland) }));
}
