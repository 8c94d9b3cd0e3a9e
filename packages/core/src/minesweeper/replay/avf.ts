// AVF, the format of Minesweeper Arbiter.
import type { Cell } from "../cell.ts";
import { cellsIn, layoutOfCells, misplaced } from "../mines.ts";
import { type Board, LEVELS } from "../rules.ts";
import { ByteReader, textOf, withSign } from "./bytes.ts";
import {
  type Action,
  CLASSIC_CELL,
  cutOff,
  damaged,
  type MouseEvent,
  nameOf,
  type Recording,
} from "./recording.ts";

const LEVEL_AT = 5;
const CUSTOM = 6;
const BOARDS: Readonly<Record<number, Board>> = {
  3: { width: 8, height: 8, mines: 10 },
  4: LEVELS.intermediate,
  5: LEVELS.expert,
};

const ACTIONS: Readonly<Record<number, Action>> = {
  1: "move",
  3: "left-press",
  5: "left-release",
  9: "right-press",
  11: "shift-press",
  17: "right-release",
  21: "left-release",
  33: "middle-press",
  65: "middle-release",
  145: "right-release",
  193: "middle-release",
};

const MARKS_ON = 17;
const EVENT = 8;
const CHECKSUM = 16;
/** Arbiter 0.52 writes 52. */
const NEWEST_VERSION = 63;

/** AVF has no signature, so its level and as many of its mines as are there must make sense. */
export function isAvf(bytes: Uint8Array): boolean {
  const [version = 0, , , , , level = 0, width = 0, height = 0, high = 0, low = 0] = bytes;
  const custom = { width: width + 1, height: height + 1, mines: high * 256 + low };
  const board = level === CUSTOM ? custom : BOARDS[level];
  if (board === undefined || version > NEWEST_VERSION) return false;
  const from = LEVEL_AT + (level === CUSTOM ? 5 : 1);
  const mines = minesIn(bytes.subarray(from, from + 2 * board.mines));
  return mines.length > 0 && misplaced(board, mines) === undefined;
}

/** The row comes first here, and both count from 1. */
function minesIn(bytes: Uint8Array): Cell[] {
  return cellsIn(bytes).map(([column, row]) => [row - 1, column - 1]);
}

export function readAvf(bytes: Uint8Array): Recording {
  const file = new ByteReader(bytes, "avf");
  file.skip(LEVEL_AT);
  const board = BOARDS[file.unsigned(1)] ?? {
    width: file.unsigned(1) + 1,
    height: file.unsigned(1) + 1,
    mines: file.unsigned(2),
  };
  const layout = layoutOfCells(board, minesIn(file.take(2 * board.mines)));
  // Two bytes before a summary such as "[2|…|B127T50.25]". A stray "[" may come earlier.
  while (String.fromCharCode(file.peek(2), file.peek(4)) !== "[|") file.skip(1);
  const marks = file.peek(0) === MARKS_ON;
  file.skip(2);
  file.until("]");
  const events = readEvents(file, board);
  return { format: "avf", ...readNames(file), layout, marks, classic: true, claim: null, events };
}

/** An event's bytes are its action, x high, seconds low, x low, hundredths, y high, seconds high, y low. */
function readEvents(file: ByteReader, { width }: Board): MouseEvent[] {
  const pair = (high: number, low: number): number => file.peek(high) * 256 + file.peek(low);
  const seconds = (): number => pair(6, 2) - 1;
  // Padding of no fixed length comes before the first, which falls in the first second.
  const furthest = Math.max(512, width * CLASSIC_CELL);
  while (seconds() !== 0 || pair(1, 3) >= furthest) file.skip(1);
  const events: MouseEvent[] = [];
  for (; seconds() >= 0; file.skip(EVENT)) {
    events.push({
      action: ACTIONS[file.peek(0)] ?? damaged("avf"),
      clock: 1000 * seconds() + 10 * file.peek(4),
      x: withSign(pair(1, 3), 16) / CLASSIC_CELL,
      y: withSign(pair(5, 7), 16) / CLASSIC_CELL,
    });
  }
  return events;
}

/** The file ends in lines of text: some settings, the player, and the program. */
function readNames(file: ByteReader): Pick<Recording, "player" | "program"> {
  file.until("cs=");
  file.skip(CHECKSUM);
  const [player, program] = textOf(file.take(file.left))
    .split("\r")
    .slice(1)
    .filter((line) => !/^(RealTime|Skin):/.test(line));
  if (player === undefined || program === undefined) cutOff("avf");
  return { player: nameOf(player), program: nameOf(program.replace(/\.? ?Copyright.*/s, "")) };
}
