// Writes a game as RAWVF, in the clicks that would play it on a classic board.
import { m } from "@pegbox/messages/minesweeper-formats";
import { ok, type Result, refuse, unwrap } from "../../result.ts";
import { type Cell, cellAt } from "../cell.ts";
import type { Ending } from "../ending.ts";
import { type Field, newField, playField } from "../field.ts";
import { rulesFor } from "../layout.ts";
import { FLAG, isHidden } from "../position.ts";
import { levelOf } from "../rules.ts";
import { NOTE_WORDS } from "./rawvf.ts";
import { CLASSIC_CELL, type Note, nameOf } from "./recording.ts";
import { LONGEST_FILE, OWN_PROGRAM, type Replay, type TimedMove } from "./replay.ts";

const STATUS = { won: "won", lost: "lost", resigned: "nonstandard" } as const;
/** Its beginner's board is 8×8, so Pegbox's counts as custom. */
const LEVEL_WORDS = { beginner: "Custom", intermediate: "Intermediate", expert: "Expert" } as const;
/** No click takes fewer characters. */
const SHORTEST_CLICK = 38;

/** Refuses a game that is not over, or whose file would be too long to read back. */
export function formatRawvf(replay: Replay): Result<string> {
  const { layout } = replay;
  if (layout === null) return refuse("unfinished", m.nothingToExport());
  const tooLong = refuse("too-long", m.tooLongToExport());
  if (replay.clicks * SHORTEST_CLICK > LONGEST_FILE) return tooLong;
  let field = newField(unwrap(rulesFor(layout)), { seed: "", layout });
  const events: string[] = [];
  for (const move of replay.moves) {
    const played = playField(field, move);
    if (!played.ok) return played;
    events.push(linesOf(move, field, played.value).join("\n"));
    field = played.value;
  }
  if (field.ending === null) return refuse("unfinished", m.nothingToExport());
  const text = [
    ...headerOf(replay, field.ending),
    "Board:",
    ...layout.rows.map((row) => row.replaceAll(".", "0")),
    "Events:",
    "0.000 start",
    ...events.filter((lines) => lines !== ""),
    `${lastLineOf(field.ending, replay.clock)}\n`,
  ].join("\n");
  return text.length > LONGEST_FILE ? tooLong : ok(text);
}

/** Only giving up takes a time of its own, and the reference parser fails on a timed "won". */
function lastLineOf({ outcome }: Ending, clock: number): string {
  if (outcome === "resigned") return `${secondsOf(clock)} ${STATUS.resigned}`;
  return outcome === "won" ? "won" : "blast";
}

function headerOf({ player, rules, clock }: Replay, { outcome, threeBV }: Ending): string[] {
  return Object.entries({
    RawVF_Version: "Rev6",
    Program: OWN_PROGRAM,
    Player: nameOf(player),
    Level: LEVEL_WORDS[levelOf(rules) ?? "beginner"],
    Width: rules.width,
    Height: rules.height,
    Mines: rules.mines,
    Marks: "Off",
    Time: secondsOf(clock),
    BBBV: threeBV.total,
    Status: STATUS[outcome],
  }).map(([name, value]) => `${name}: ${value}`);
}

function linesOf(move: TimedMove, before: Field, after: Field): string[] {
  const click = (button: "l" | "r" | "m", [row, column]: Cell, note?: Note): string[] => {
    const [x, y] = [(column + 0.5) * CLASSIC_CELL, (row + 0.5) * CLASSIC_CELL];
    const place = `${column + 1} ${row + 1}`;
    const line = (half: "c" | "r"): string =>
      `${secondsOf(move.clock)} ${button}${half} ${place} (${x} ${y})`;
    if (note === undefined) return [line("c"), line("r")];
    // A note follows the half that makes the click.
    const noted = `${NOTE_WORDS[note]} ${place}`;
    return button === "r" ? [line("c"), noted, line("r")] : [line("c"), line("r"), noted];
  };
  const cell = move.type === "resign" ? firstHidden(before) : move.cell;
  // A chord on a hidden cell does nothing, and nor does a plain click on an open one.
  const idle = click(move.type === "chord" ? "l" : "m", cell);
  const wasted = Array.from({ length: move.wasted ?? 0 }, () => idle).flat();
  switch (move.type) {
    case "resign":
      return wasted;
    case "flag":
      return wasted.concat(click("r", cell));
    case "question":
    case "clear": {
      const flagged = before.rows[cell[0]]?.[cell[1]] === FLAG;
      const plain = flagged && move.type === "clear";
      return wasted.concat(click(flagged ? "r" : "m", cell, plain ? undefined : move.type));
    }
    default:
      return wasted.concat(
        ...sweptBy(before, after).map((flag) => click("r", flag, "swept")),
        click(move.type === "chord" ? "m" : "l", cell),
      );
  }
}

/** The wrong flags that an opening swept away. The classic player takes them off by hand. */
function sweptBy(before: Field, after: Field): Cell[] {
  // A chord that loses needs its wrong flags where they are.
  if (after.ending?.outcome === "lost") return [];
  return before.rows.flatMap((cells, row) =>
    cells === after.rows[row]
      ? []
      : [...cells.matchAll(new RegExp(FLAG, "g"))]
          .filter(({ index }) => !isHidden(after.rows[row]?.[index]))
          .map(({ index }): Cell => [row, index]),
  );
}

function firstHidden({ rules, rows }: Field): Cell {
  return cellAt(rules, [...rows.join("")].findIndex(isHidden));
}

function secondsOf(clock: number): string {
  return (Math.round(clock) / 1000).toFixed(3);
}
