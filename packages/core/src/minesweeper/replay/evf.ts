// EVF, the format of Metasweeper, in versions 0 to 4.
import { m } from "@pegbox/messages/minesweeper-formats";
import type { Outcome } from "../ending.ts";
import { boardOf, type Layout } from "../layout.ts";
import { layoutOfBits } from "../mines.ts";
import type { Board } from "../rules.ts";
import { ByteReader, textOf } from "./bytes.ts";
import {
  type Action,
  BASIC_ACTIONS,
  damaged,
  type MouseEvent,
  nameOf,
  type Recording,
  stop,
} from "./recording.ts";
import { FIRST_RECURSIVE_MODE } from "./rmv.ts";

const NEWEST_VERSION = 4;
/** Up to here, a first byte may be the number of a version to come. */
const LAST_VERSION = 8;
const COMPLETED = 0x80;
const TRANSCODED = 0x08;
const NO_MARKS = 0x80;
const NO_RULE = 0xffff;
const END = "\0";

const ACTIONS: readonly Action[] = [
  ...BASIC_ACTIONS,
  "preflag",
  "both-press",
  "left-toggle",
  "right-toggle",
  "middle-toggle",
];
const ENDINGS: Readonly<Record<number, Outcome>> = {
  81: "resigned",
  82: "won",
  83: "lost",
  99: "resigned",
};

interface Header extends Board {
  readonly version: number;
  readonly summary: number;
  readonly settings: number;
  /** Of a cell, in pixels. */
  readonly side: number;
  readonly mode: number;
}

const LONGEST_HEADER = 10;

function readHeader(file: ByteReader): Header {
  const version = file.unsigned(1);
  return {
    version,
    summary: file.unsigned(1),
    settings: version < 3 ? NO_MARKS : file.unsigned(1),
    height: file.unsigned(1),
    width: file.unsigned(1),
    mines: file.unsigned(2),
    side: file.unsigned(1),
    mode: file.unsigned(2),
  };
}

/** EVF has no signature, so its header must make sense, with its reserved bits clear. */
export function isEvf(bytes: Uint8Array): boolean {
  if (bytes.length < LONGEST_HEADER) return false;
  const { version, summary, settings, ...game } = readHeader(new ByteReader(bytes, "evf"));
  const reserved = (summary & 0x07) | (settings & 0x1f);
  const playable = game.mines < game.width * game.height && game.side >= 5;
  return (
    version <= LAST_VERSION &&
    reserved === 0 &&
    playable &&
    (game.mode < 32 || game.mode === NO_RULE)
  );
}

export function readEvf(bytes: Uint8Array): Recording {
  const file = new ByteReader(bytes, "evf");
  const header = readHeader(file);
  if (header.version > NEWEST_VERSION) stop("newer-format", m.unknownVersion({ format: "EVF" }));
  const { player, program } = readNames(file, header);
  const layout = readLayout(file, header);
  const { events, claim } = (header.version < 4 ? readEvents : readSteps)(file, header);
  return {
    format: "evf",
    player,
    program,
    layout,
    // Metasweeper has no question marks, yet leaves the bit that says so clear.
    marks: (header.settings & NO_MARKS) === 0 && !/^(元|meta)/i.test(program),
    classic: header.mode < FIRST_RECURSIVE_MODE,
    claim: header.summary & COMPLETED ? "won" : claim,
    events,
  };
}

function readNames(file: ByteReader, header: Header): Pick<Recording, "player" | "program"> {
  const texts = (length: number): string[] =>
    Array.from({ length }, () => nameOf(textOf(file.until(END))));
  // 3BV and the time, and from version 4 the country and two dates.
  file.skip(header.version < 4 ? 5 : 24);
  const [program = ""] = texts(header.version === 4 && header.summary & TRANSCODED ? 3 : 1);
  const [player = ""] = texts(3);
  // The device, which before version 4 follows the dates and the country.
  if (header.version === 4) file.skip(file.unsigned(2));
  else texts(header.version < 2 ? 3 : 4);
  return { player, program };
}

function readLayout(file: ByteReader, header: Header): Layout {
  const layout = layoutOfBits(header, file.take(Math.ceil((header.width * header.height) / 8)), 8);
  return boardOf(layout).mines === header.mines ? layout : damaged("evf");
}

type Events = Pick<Recording, "events" | "claim">;

/** Before version 4, each event has its own time and place. */
function readEvents(file: ByteReader, { side }: Header): Events {
  const events: MouseEvent[] = [];
  for (;;) {
    const code = file.unsigned(1);
    if (code === 0) file.skip(32); // The checksum.
    if (code === 0 || code === 255) return { events, claim: null };
    events.push({
      action: ACTIONS[code - 1] ?? damaged("evf"),
      clock: file.unsigned(3),
      x: file.unsigned(2) / side,
      y: file.unsigned(2) / side,
    });
  }
}

/** From version 4, each is a step from the last. */
function readSteps(file: ByteReader, { side }: Header): Events {
  for (let metrics = file.unsigned(2); metrics > 0; metrics--) file.until(END);
  const events: MouseEvent[] = [];
  let claim: Outcome | null = null;
  let [clock, x, y] = [0, 0, 0];
  for (let code = file.unsigned(1); code !== 0; code = file.unsigned(1)) {
    const isPause = code === 255;
    clock += file.unsigned(isPause ? 2 : 1);
    const action = ACTIONS[code - 1];
    const ending = ENDINGS[code];
    if (action !== undefined) {
      x += file.signed(2);
      y += file.signed(2);
    } else if (ending !== undefined) claim ??= ending;
    else {
      if (!isPause) skipRemark(file, code);
      continue;
    }
    events.push({ action: action ?? "move", clock, x: x / side, y: y / side });
  }
  file.skip(file.unsigned(2)); // The checksum.
  return { events, claim };
}

/** What a cell shows, or a metric that is a number or a text. */
function skipRemark(file: ByteReader, code: number): void {
  if (code < 100 || code > 201) damaged("evf");
  file.skip(code === 200 ? 10 : 2);
  if (code === 201) file.until(END);
}
