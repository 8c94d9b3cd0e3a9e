// What every replay format comes down to: a board, and what the mouse did on it.
import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/minesweeper-formats";
import { RefusalError, refuse } from "../../result.ts";
import { printable } from "../../text.ts";
import type { Outcome } from "../ending.ts";
import type { Layout } from "../layout.ts";
import type { ReplayFormat, TrailPoint } from "./replay.ts";

export type Button = "left" | "right" | "middle";

/** What Pegbox made of a click, where the classic mouse has no way to say it. */
export type Note = "question" | "clear" | "swept";

export type Action =
  | "move"
  /** A toggle is a press or a release, whichever the button is due. */
  | `${Button}-${"press" | "release" | "toggle"}`
  | "shift-press"
  | "both-press"
  /** A flag that was there before the recording began. */
  | "preflag"
  | "marks-toggle";

export interface MouseEvent extends TrailPoint {
  readonly action: Action;
  readonly note?: Note | undefined;
}

/** The first seven codes, which RMV and EVF share. */
export const BASIC_ACTIONS: readonly Action[] = [
  "move",
  "left-press",
  "left-release",
  "right-press",
  "right-release",
  "middle-press",
  "middle-release",
];

/** The side of a cell in the classic game, in pixels. */
export const CLASSIC_CELL = 16;

export interface Recording {
  readonly format: ReplayFormat;
  readonly player: string;
  readonly program: string;
  readonly layout: Layout;
  /** Whether the right button turns a flag into a question mark. */
  readonly marks: boolean;
  /** False for a variant in which a click does more than in the classic game. */
  readonly classic: boolean;
  /** How the file says that the game ended, if it does. */
  readonly claim: Outcome | null;
  readonly events: readonly MouseEvent[];
}

/** Stops a reader. `attempt` makes a `Result` of it. */
export function stop(code: string, why: Message): never {
  throw new RefusalError(refuse(code, why).error);
}

export function cutOff(format: ReplayFormat): never {
  stop("cut-off", m.cutOff({ format: format.toUpperCase() }));
}

export function damaged(format: ReplayFormat): never {
  stop("damaged", m.damaged({ format: format.toUpperCase() }));
}

const LONGEST_NAME = 60;

/** A name from a file, safe to show. One of which no letter could be read is left out. */
export function nameOf(text: string): string {
  const start = text.trim().slice(0, LONGEST_NAME);
  const name = printable(start.replace(/\p{Cs}$/u, "").replace(/\s+/g, " ")).trim();
  return name.includes("\uFFFD") && !/[a-z]{2}/i.test(name) ? "" : name;
}
