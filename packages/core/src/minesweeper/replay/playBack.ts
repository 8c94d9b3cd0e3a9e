// Works a recording's mouse over the classic board, and notes what it does as moves of Pegbox's game.
import { m } from "@pegbox/messages/minesweeper-formats";
import { unwrap } from "../../result.ts";
import { type Field, newField, playField } from "../field.ts";
import { rulesFor } from "../layout.ts";
import type { Move } from "../move.ts";
import type { Size } from "../rules.ts";
import { ClassicBoard, type Deed } from "./classic.ts";
import { Mouse } from "./mouse.ts";
import { cutOff, type Recording, stop } from "./recording.ts";
import type { Replay, TimedMove, TrailPoint } from "./replay.ts";

/** A click, and what it did if it was not wasted. */
interface Step {
  readonly clock: number;
  readonly deed: Deed | null;
}

export function playBack(recording: Recording): Replay {
  const { format, player, program, layout, claim } = recording;
  if (!recording.classic) stop("other-rules", m.otherRules());
  const rules = unwrap(rulesFor(layout));
  const setup = { seed: "", layout };
  const { steps, trail, clock, ...worked } = work(recording, rules);
  // Only RAWVF may stop anywhere and still look whole.
  if (format === "rawvf" && (worked.outcome ?? claim) === null) cutOff(format);
  const outcome = worked.outcome ?? (claim === "resigned" ? claim : null);
  const { moves, field } = translate(newField(rules, setup), steps, outcome === "resigned", clock);
  const contradicted = claim !== null && claim !== "resigned" && claim !== outcome;
  if (contradicted || (field.ending?.outcome ?? null) !== outcome) {
    stop("other-rules", m.otherEnding());
  }
  const clicks = steps.length;
  return { format, player, program, rules, setup, moves, layout, outcome, clock, clicks, trail };
}

interface Worked extends Pick<Replay, "outcome" | "clock" | "trail"> {
  readonly steps: readonly Step[];
}

function work({ format, layout, marks, events }: Recording, size: Size): Worked {
  const board = new ClassicBoard(layout, marks);
  const mouse = new Mouse(size, (cell) => board.isOpen(cell));
  const steps: Step[] = [];
  const trail: TrailPoint[] = [];
  // EVF counts from the first press, and the others as the game does, from the first reveal.
  let start = format === "evf" ? null : 0;
  let clock = 0;
  for (const event of events) {
    const click = mouse.feed(event);
    const deed = click && board.click(click);
    if (deed?.type === "reveal") start ??= event.clock;
    clock = Math.max(clock, event.clock - (start ?? event.clock));
    if (event.action === "marks-toggle") board.marks = !board.marks;
    if (click !== null && click.note !== "swept") {
      steps.push({ clock, deed: click.note ? { type: click.note, cell: click.cell } : deed });
    }
    const { x, y } = event;
    // EVF puts a cursor that has left the board at this corner, wherever it is.
    const away = x === size.width && y === size.height;
    if (!away && (x !== trail.at(-1)?.x || y !== trail.at(-1)?.y)) trail.push({ clock, x, y });
    if (board.outcome !== null) break;
  }
  return { steps, trail, clock, outcome: board.outcome };
}

/**
 * Pegbox's openings sweep wrong flags away, so its board may be ahead of the classic one.
 * A click that only catches up is no move, and counts among the wasted.
 */
function translate(
  fresh: Field,
  steps: readonly Step[],
  resigns: boolean,
  end: number,
): { moves: TimedMove[]; field: Field } {
  const moves: TimedMove[] = [];
  let field = fresh;
  let wasted = 0;

  function play(move: Move, clock: number): boolean {
    const played = playField(field, move);
    if (!played.ok) return false;
    field = played.value;
    moves.push({ ...move, clock, ...(wasted > 0 && { wasted }) });
    wasted = 0;
    return true;
  }

  for (const { clock, deed } of steps) {
    const moved =
      deed !== null &&
      (play({ type: deed.type, cell: deed.cell }, clock) ||
        // A chord that leant on a swept flag.
        (deed.exploded !== undefined && play({ type: "reveal", cell: deed.exploded }, clock)));
    if (!moved) wasted++;
  }
  if (resigns) play({ type: "resign" }, end);
  const last = moves.at(-1);
  if (field.ending !== null && last !== undefined && wasted > 0) {
    moves[moves.length - 1] = { ...last, clock: end, wasted: wasted + (last.wasted ?? 0) };
  }
  return { moves, field };
}
