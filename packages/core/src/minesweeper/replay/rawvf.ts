// RAWVF, the text into which the other formats are converted: a header, a board, and events.
import { m } from "@pegbox/messages/minesweeper-formats";
import { unwrap } from "../../result.ts";
import { tidy } from "../../text.ts";
import type { Outcome } from "../ending.ts";
import { boardOf, type Layout, parseLayout } from "../layout.ts";
import {
  type Action,
  CLASSIC_CELL,
  cutOff,
  damaged,
  type MouseEvent,
  type Note,
  nameOf,
  type Recording,
  stop,
} from "./recording.ts";
import { OWN_PROGRAM } from "./replay.ts";

const ACTIONS: ReadonlyMap<string, Action> = new Map([
  ["mv", "move"],
  ["lc", "left-press"],
  ["lr", "left-release"],
  ["rc", "right-press"],
  ["rr", "right-release"],
  ["mc", "middle-press"],
  ["mr", "middle-release"],
  ["sc", "shift-press"],
  ["mt", "marks-toggle"],
]);

const ENDINGS: ReadonlyMap<string, Outcome> = new Map([
  ["won", "won"],
  ["lost", "lost"],
  ["blast", "lost"],
  ["boom", "lost"],
  ["nonstandard", "resigned"],
]);

/** In Pegbox's own files, these lines tell what the click before them was. */
export const NOTE_WORDS: Readonly<Record<Note, string>> = {
  question: "questionmark",
  clear: "closed",
  swept: "swept",
};
const NOTES = new Map(Object.entries(NOTE_WORDS).map(([note, word]) => [word, note as Note]));

/** Options under which a click does more than in the classic game. */
const AIDS = ["autoflag", "elmartechnique", "lawnmower", "nonomouse", "superclick", "superflag"];

const ROW = /^[*.\d]+$/;
const EVENT = /^(?:(-?\d{1,7}(?:[.,]\d{1,9})?) )?([a-z]+)(.*)$/;
/** A column and a row counted from 1, a point in pixels, or both. */
const PLACE = /^(?: (-?\d{1,6}) (-?\d{1,6}))?(?: ?\( ?(-?\d{1,7}),? (-?\d{1,7}) ?\).*)?$/;

export function isRawvf(text: string): boolean {
  return /^[^\S\r\n\u2028\u2029]*(rawvf_version|width ?:|board ?:\s*$)/im.test(text);
}

export function readRawvf(text: string): Recording {
  const typed = text.split(/\r\n|\r|\n/);
  const lines = typed.map((line) => tidy(line).replace(/\s+/g, " "));
  const boardAt = lines.findIndex((line) => /^board ?:$/.test(line));
  if (boardAt < 0) cutOff("rawvf");
  const header = new Map(typed.slice(0, boardAt).map(entryOf));
  const option = (name: string): string => tidy(header.get(name) ?? "");
  const end = lines.findIndex((line, at) => at > boardAt && line !== "" && !ROW.test(line));
  if (end < 0) cutOff("rawvf");

  const side = Number(option("squaresize") || CLASSIC_CELL);
  if (!(side >= 1)) damaged("rawvf");
  const program = nameOf(`${header.get("program") ?? ""} ${header.get("version") ?? ""}`);
  const layout = readLayout(lines.slice(boardAt + 1, end), option);
  const { events, claim } = readEvents(lines, end, side, program === OWN_PROGRAM);
  return {
    format: "rawvf",
    player: nameOf(header.get("player") ?? ""),
    program,
    layout,
    marks: (option("marks") || option("questionmarks")) === "on",
    classic: option("level") !== "marathon" && AIDS.every((aid) => option(aid) !== "on"),
    claim,
    events,
  };
}

function entryOf(line: string): [name: string, value: string] {
  const colon = line.indexOf(":");
  return [tidy(line.slice(0, Math.max(0, colon))), line.slice(colon + 1).trim()];
}

function readLayout(rows: readonly string[], option: (name: string) => string): Layout {
  const layout = unwrap(parseLayout(rows.join("\n").replace(/\d/g, ".")));
  const agrees = Object.entries(boardOf(layout)).every(
    ([name, found]) => option(name) === "" || Number(option(name)) === found,
  );
  return agrees ? layout : stop("damaged", m.wrongHeader());
}

function readEvents(
  lines: readonly string[],
  from: number,
  side: number,
  own: boolean,
): Pick<Recording, "events" | "claim"> {
  const events: MouseEvent[] = [];
  let claim: Outcome | null = null;
  let inPixels = false;
  for (let at = from; at < lines.length; at++) {
    const line = lines[at] as string;
    const [, time, word = "", rest = ""] = EVENT.exec(line) ?? [];
    const last = events.at(-1);
    const clock = Math.round(1000 * Number(time?.replace(",", ".")));
    if (ENDINGS.has(word) && rest === "") {
      claim ??= ENDINGS.get(word) ?? null;
      if (last && time) events.push({ action: "move", clock, x: last.x, y: last.y });
    } else if (own && last && NOTES.has(word)) {
      events[events.length - 1] = { ...last, note: NOTES.get(word) };
    } else if (/^[-\d]/.test(line) && !isRemark(word)) {
      const action = ACTIONS.get(word);
      const place = placeOf(rest, side) ?? (action === "marks-toggle" ? last : undefined);
      // A last line with no end may have lost the digits that say where.
      const whole = at < lines.length - 1 || !inPixels || rest.includes(")");
      if (action === undefined || place === undefined || !whole) {
        if (!rest.includes(")") && lines.slice(at + 1).join("") === "") cutOff("rawvf");
        stop("damaged", m.badLine({ line: at + 1 }));
      }
      inPixels = rest.includes(")");
      events.push({ action, clock, x: place.x, y: place.y });
    }
  }
  return { events, claim };
}

/** The mouse's words have two letters, and so have those for scrolling. */
function isRemark(word: string): boolean {
  return word.length > 2 || word === "sx" || word === "sy";
}

function placeOf(text: string, side: number): Pick<MouseEvent, "x" | "y"> | undefined {
  const [, column, row, x, y] = PLACE.exec(text) ?? [];
  if (x !== undefined) return { x: Number(x) / side, y: Number(y) / side };
  return column === undefined ? undefined : { x: Number(column) - 0.5, y: Number(row) - 0.5 };
}
