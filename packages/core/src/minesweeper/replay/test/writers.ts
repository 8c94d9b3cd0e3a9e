// Writes replay files, from the formats' descriptions, for tests to read.
import { utf8ToBytes } from "@noble/hashes/utils.js";

/** Milliseconds, RAWVF's word for what the mouse did, and a row and a column. */
export type Event = [clock: number, action: string, row: number, column: number];

export interface Game {
  rows: string[];
  events: Event[];
  ending?: "won" | "lost" | "left";
  player?: string;
  marks?: boolean;
  mode?: number;
  /** Flags from before the first click, which RMV lists apart. */
  flags?: [row: number, column: number][];
}

/** Reads "lc lr 0 0; rc 1 2" as events a tenth of a second apart, after a first click at 0. */
export function script(text: string): Event[] {
  const events = text.split(";").flatMap((part) => {
    const words = part.trim().split(" ");
    const [row, column] = words.slice(-2).map(Number);
    return words.slice(0, -2).map((action) => [action, row, column]);
  });
  const first = events.findIndex(([action]) => action === "lr" || action === "l");
  return events.map((event, at) => [100 * Math.max(0, at - first), ...event] as Event);
}

/** A reveal, a wasted click, a click and a half, a middle chord and two reveals: 7 clicks in 1.3 s. */
export const WON: Game = {
  rows: ["......", "...*..", ".....*"],
  events: script(
    "lc lr 0 0; mv 1 1; lc lr 0 0; rc 1 3; lc lr rr 1 2; mc mr 0 3; lc lr 0 5; lc lr 2 4",
  ),
  ending: "won",
  player: "Çağrı",
};

const CODES = ["", "mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"];
const AVF_CODES = { mv: 1, lc: 3, lr: 5, rc: 9, sc: 11, rr: 17, mc: 33, mr: 65 };

const text = (words: string) => [...utf8ToBytes(words)];
const zeros = (length: number) => new Array(length).fill(0);
const int = (length: number, value: number) =>
  Array.from({ length }, (_, at) => (value >> (8 * (length - 1 - at))) & 255);
const pixel = (cell: number, side = 16) => cell * side + side / 2;

function minesOf({ rows }: Game) {
  return rows.flatMap((cells, row) => [...cells.matchAll(/\*/g)].map(({ index }) => [row, index]));
}

export function avf(game: Game): Uint8Array {
  const mines = minesOf(game);
  const size = [game.rows[0].length, game.rows.length];
  const level = ["8,8,10", "16,16,40", "30,16,99"].indexOf([...size, mines.length].join());
  const events = game.events.flatMap(([clock, action, row, column]) => {
    const [x, y] = [int(2, pixel(column)), int(2, pixel(row))];
    const seconds = int(2, Math.floor(clock / 1000) + 1);
    return [AVF_CODES[action], x[0], seconds[1], x[1], (clock % 1000) / 10, y[0], seconds[0], y[1]];
  });
  return Uint8Array.from([
    ...[52, 9, 20, 3, 30],
    ...(level < 0 ? [6, size[0] - 1, size[1] - 1, ...int(2, mines.length)] : [3 + level]),
    ...mines.flat().map((place) => place + 1),
    ...[7, ...text("["), 4, 9, 8, game.marks ? 17 : 127, 40],
    ...text("[3|1.1.2024.10:00:00:000|1.10:00:01:000|B5T2.30]"),
    ...[4, 11, 3, 9, 5],
    ...events,
    ...zeros(8),
    ...text("0100cs=0123\r56789abcdef\rRealTime: 1.30\rSkin: 3.1\r"),
    ...text(`${game.player ?? ""}\rA Test 0.52. Copyright`),
  ]);
}

export function rmv(game: Game, version: 1 | 2): Uint8Array {
  const side = version === 1 ? 16 : 24;
  const field = (words: string) => [text(words).length, ...text(words)];
  const list = (cells: number[][]) => [
    ...int(2, cells.length),
    ...cells.flatMap(([y, x]) => [x, y]),
  ];
  const [left, top] = version === 1 ? [12, 56] : [0, 0];
  const events = game.events.slice(1).flatMap(([clock, action, row, column]) => {
    const [x, y] = [pixel(column, side) + left, pixel(row, side) + top];
    const whole = [CODES.indexOf(action), ...int(3, clock), 0, ...int(2, x), ...int(2, y)];
    // A step of 3 pixels left and 2 down, or a change of date; and a cell's new look.
    const other = version === 2 ? [28, 0, 0xd2] : [0, ...zeros(4)];
    return [...whole, ...(action === "mv" ? other : [9, 0, 0])];
  });
  const sections = [
    version === 1 ? text("\nLEVEL:custom#\n") : null,
    text("A Test 5.0 Copyright (C)"),
    [0, 2, ...field(game.player ?? ""), ...field("")],
    [...zeros(4), game.rows[0].length, game.rows.length, ...list(minesOf(game))],
    game.flags ? list(game.flags) : [],
    [Number(game.marks ?? 0), 0, game.mode ?? 0, 3, ...(version === 1 ? [1] : [5, 0, side])],
    version === 2 ? [0, 1, ...field("clone_name"), ...field("A Test")] : null,
    [...events, { lost: 15, won: 16, left: 17 }[game.ending], ...int(3, game.events.at(-1)[0])],
    zeros(18),
  ].filter((section) => section !== null);
  const sizes = sections.flatMap(({ length }, at) => int(at === 6 ? 4 : 2, length));
  const start = [...text("*rmv"), 0, version, ...(version === 2 ? [0, 5] : [])];
  const rest = [...sizes, ...sections.flat()];
  return Uint8Array.from([...start, ...int(4, start.length + 4 + rest.length), ...rest]);
}

/** The first press comes this long before the clock starts. */
const HELD = 700;

export function evf(game: Game, version: number, program = "A Test"): Uint8Array {
  const side = 20;
  const texts = (...all: string[]) => all.flatMap((words) => [...text(words), 0]);
  const bits = game.rows.join("").replace(/\./g, "0").replace(/\*/g, "1");
  const board = bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2));
  const points = game.events.map(([clock, action, row, column], at) => ({
    code: CODES.indexOf(action),
    clock: at === 0 ? 0 : clock + HELD,
    x: pixel(column, side),
    y: pixel(row, side),
  }));
  const header = [
    ...[version, game.ending === "won" ? 0x80 : 0, ...(version < 3 ? [] : [game.marks ? 0 : 0x80])],
    ...[game.rows.length, game.rows[0].length, ...int(2, minesOf(game).length), side],
    ...[...int(2, game.mode ?? 0), 0, 5, ...int(version < 4 ? 3 : 4, game.events.at(-1)[0])],
  ];
  const names = texts(program, game.player ?? "", "", "");
  if (version < 4) {
    return Uint8Array.from([
      ...[
        ...header,
        ...names,
        ...texts("1", "2", "TR", ...(version < 2 ? [] : ["device"])),
        ...board,
      ],
      ...points.flatMap(({ code, clock, x, y }) => [
        code,
        ...int(3, clock),
        ...int(2, x),
        ...int(2, y),
      ]),
      ...(version % 2 === 0 ? [255] : zeros(33)),
    ]);
  }
  const steps = points.flatMap(({ code, clock, x, y }, at) => {
    const last = points[at - 1] ?? { clock: 0, x: 0, y: 0 };
    const wait = clock - last.clock;
    const pause = wait > 255 ? [255, ...int(2, wait), code, 0] : [code, wait];
    return [...pause, ...int(2, x - last.x), ...int(2, y - last.y), 118, 0, 1, 1];
  });
  return Uint8Array.from([
    ...[...header, ...text("TR"), ...zeros(16), ...names, 0, 2, 7, 7, ...board],
    ...[0, 1, ...texts("metric"), 200, 0, ...zeros(10), 201, 0, 39, 16, ...texts("value")],
    ...[...steps, { left: 81, won: 82, lost: 83 }[game.ending], 0, 0, 0, 2, 9, 9],
  ]);
}

export function rawvf(game: Game, header: string[] = []): string {
  return [
    "RawVF_Version: Rev5",
    "Program: A Test",
    `Player: ${game.player ?? ""}`,
    `Width: ${game.rows[0].length}`,
    `Height: ${game.rows.length}`,
    `Mines: ${minesOf(game).length}`,
    `Marks: ${game.marks ? "On" : "Off"}`,
    ...header,
    "Board:",
    ...game.rows.map((row) => row.replace(/\./g, "0")),
    "Events:",
    ...game.events.map(
      ([clock, action, row, column]) =>
        `${(clock / 1000).toFixed(2)} ${action} ${column + 1} ${row + 1} (${pixel(column)} ${pixel(row)})`,
    ),
    ...(game.ending === "left" ? ["nonstandard"] : []),
    "",
  ].join("\n");
}

/** Every format and version. */
export const WRITERS: Record<string, (game: Game) => Uint8Array> = {
  AVF: avf,
  "RMV 1": (game) => rmv(game, 1),
  "RMV 2": (game) => rmv(game, 2),
  ...Object.fromEntries([0, 1, 2, 3, 4].map((v) => [`EVF ${v}`, (game: Game) => evf(game, v)])),
  RAWVF: (game) => utf8ToBytes(rawvf(game)),
};
