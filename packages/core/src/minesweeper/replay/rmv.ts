// RMV, the format of Viennasweeper, in versions 1 and 2.
import { m } from "@pegbox/messages/minesweeper-formats";
import type { Outcome } from "../ending.ts";
import type { Layout } from "../layout.ts";
import { cellsIn, layoutOfCells, misplaced } from "../mines.ts";
import { ByteReader, hasText, textOf, withSign } from "./bytes.ts";
import {
  BASIC_ACTIONS,
  CLASSIC_CELL,
  cutOff,
  damaged,
  type MouseEvent,
  nameOf,
  type Recording,
  stop,
} from "./recording.ts";

const SIGNATURE = "*rmv";
/** From this mode on, a chord or a flag sets off others. EVF has the same numbers. */
export const FIRST_RECURSIVE_MODE = 11;
/** Version 1 measures from the corner of the window. */
const WINDOW = { left: 12, top: 56 };
const TIMESTAMP = 0;
const SHORT_MOVE = 28;
const ENDINGS: Readonly<Record<number, Outcome>> = { 15: "lost", 16: "won", 17: "resigned" };

export function isRmv(bytes: Uint8Array): boolean {
  return hasText(bytes, 0, SIGNATURE);
}

export function readRmv(bytes: Uint8Array): Recording {
  const file = new ByteReader(bytes, "rmv");
  file.skip(SIGNATURE.length);
  const version = file.unsigned(2);
  if (version < 1 || version > 2) stop("newer-format", m.unknownVersion({ format: "RMV" }));
  const sizes = readSizes(file, version);
  file.skip(sizes.result);
  const program = textOf(file.take(sizes.program)).replace(/ ?(Copyright|\(c\)).*/is, "");
  const [name, nickname] = readFields(file, 1);
  const layout = readLayout(file);
  const flags = sizes.flags === 0 ? [] : cellsIn(file.take(2 * file.unsigned(2)));
  const [marks, , mode = 0, , , , side = CLASSIC_CELL] = file.take(sizes.properties);
  if (version === 2) readFields(file, 2);
  const { events, claim } = readEvents(file, version, version === 2 ? side : CLASSIC_CELL);
  if (file.left < sizes.checksum) cutOff("rmv");

  const before = flags.map(
    ([row, column]): MouseEvent => ({ action: "preflag", clock: 0, x: column + 0.5, y: row + 0.5 }),
  );
  // The recording begins with the clock, at the first release.
  const first = events.find(({ action }) => action !== "move");
  if (first?.action === "left-release") before.push({ ...first, clock: 0, action: "left-press" });
  return {
    format: "rmv",
    player: nameOf(name || nickname || ""),
    program: nameOf(program),
    layout,
    marks: marks === 1,
    classic: mode < FIRST_RECURSIVE_MODE,
    claim,
    events: before.concat(events),
  };
}

type Section = "result" | "program" | "flags" | "properties" | "checksum";

/** The sizes of the sections that do not tell their own. */
function readSizes(file: ByteReader, version: number): Record<Section, number> {
  file.skip(version === 1 ? 4 : 6); // The program's number, and the file's size.
  const result = version === 1 ? file.unsigned(2) : 0;
  const program = file.unsigned(2);
  file.skip(4); // The player and the board.
  const [flags, properties] = [file.unsigned(2), file.unsigned(2)];
  file.skip(version === 1 ? 4 : 6); // The extensions and the events.
  return { result, program, flags, properties, checksum: file.unsigned(2) };
}

/** A count of entries, each of so many fields, which begin with their lengths. */
function readFields(file: ByteReader, each: number): string[] {
  const length = each * file.unsigned(2);
  return Array.from({ length }, () => textOf(file.take(file.unsigned(1))));
}

function readLayout(file: ByteReader): Layout {
  file.skip(4); // When the board was made.
  const size = { width: file.unsigned(1), height: file.unsigned(1) };
  const mines = cellsIn(file.take(2 * file.unsigned(2)));
  return misplaced(size, mines) === undefined ? layoutOfCells(size, mines) : damaged("rmv");
}

function readEvents(
  file: ByteReader,
  version: number,
  side: number,
): Pick<Recording, "events" | "claim"> {
  if (side === 0) damaged("rmv");
  const events: MouseEvent[] = [];
  let [clock, x, y] = [0, 0, 0];
  for (;;) {
    const code = file.unsigned(1);
    const action = BASIC_ACTIONS[code - 1];
    const claim = ENDINGS[code];
    if (claim !== undefined) {
      events.push({ action: "move", clock: file.unsigned(3), x: x / side, y: y / side });
      return { events, claim };
    }
    if (action !== undefined) {
      clock = file.unsigned(3);
      file.skip(1); // The buttons that are down.
      x = file.signed(2) - (version === 1 ? WINDOW.left : 0);
      y = file.signed(2) - (version === 1 ? WINDOW.top : 0);
      events.push({ action, clock, x: x / side, y: y / side });
    } else if (code === SHORT_MOVE && version === 2) {
      clock += file.unsigned(1);
      const step = file.unsigned(1);
      x += withSign(step >> 4, 4);
      y += withSign(step, 4);
      events.push({ action: "move", clock, x: x / side, y: y / side });
    } else if (code === TIMESTAMP && version === 1) file.skip(4);
    // What a cell shows follows from the mouse.
    else if (code > 8 && code < SHORT_MOVE) file.skip(2);
    else damaged("rmv");
  }
}
