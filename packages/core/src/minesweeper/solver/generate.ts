import { m } from "@pegbox/messages/minesweeper-rules";
import { createRandom, deriveSeed, type Random } from "../../random.ts";
import { ok, type Result, refuse } from "../../result.ts";
import { type Cell, indexOf } from "../cell.ts";
import { BURIED_MINE, type Ground, layoutOf, moveMine, randomGround } from "../ground.ts";
import type { Layout } from "../layout.ts";
import type { Rules } from "../rules.ts";
import type { Census } from "./census.ts";
import { MINED, Sheet, UNKNOWN } from "./sheet.ts";
import { sweep, under } from "./sweep.ts";

/** A few seconds on most boards. The largest get `LEAST_PASSES` however long they take. */
const WORK = 200_000_000;
const LEAST_PASSES = 40;
/** Fresh boards are dealt for this long, since each no-guess board is then as likely as any other. */
const DEALING_WORK = 3_000_000;
const PASS_WORK = 3000;
const CELL_WORK = 25;

/** A board with its start cell. Under no-guess rules, refuses if none is found in the work limit. */
export function generate(rules: Rules, seed: string): Result<Layout> {
  const random = createRandom(deriveSeed(seed, "generate"));
  const cells = rules.width * rules.height;
  // On a crowded board only a corner may have room for an opening.
  const start: Cell =
    rules.mines + 9 > cells ? [0, 0] : [random.below(rules.height), random.below(rules.width)];
  const opens = rules.noGuess || rules.firstClick === "opening";
  const dealing: Rules = { ...rules, firstClick: opens ? "opening" : "safe" };
  let ground = randomGround(dealing, random, start);
  if (!rules.noGuess) return ok(layoutOf(rules, ground, start));

  const passWork = PASS_WORK + CELL_WORK * cells;
  const work = Math.max(WORK, LEAST_PASSES * passWork);
  for (const budget = { left: work }; budget.left > 0; budget.left -= passWork) {
    const sheet = new Sheet(rules);
    const stuck = sweep(sheet, ground, sheet.spotOf(start), budget);
    if (stuck === null) return ok(layoutOf(rules, ground, start));
    const mending = work - budget.left + passWork > DEALING_WORK;
    if (!mending || !mend(sheet, stuck, ground, start, random)) {
      ground = randomGround(dealing, random, start);
    }
  }
  const { width, height, mines } = rules;
  return refuse("no-board", m.noBoard({ width, height, mines }));
}

/** Moves a mine away from each place where deduction stopped. False if there is nowhere to put one. */
function mend(sheet: Sheet, stuck: Census, ground: Ground, start: Cell, random: Random): boolean {
  const { board, state, unknownNear } = sheet;
  const isMine = (spot: number): boolean => under(sheet, ground, spot) === BURIED_MINE;
  const blocking = stuck.pieces.map(({ boxes }) =>
    random.pick(boxes.flatMap((box) => box.spots).filter(isMine)),
  );
  if (blocking.length === 0) {
    const walls = sheet.all(MINED).filter((spot) => unknownNear[spot]! > 0);
    blocking.push(...random.shuffled(walls).slice(0, Math.min(1000, Math.ceil(walls.length / 8))));
  }
  const origin = sheet.spotOf(start);
  const beyond: number[] = [];
  const anywhere: number[] = [];
  for (let spot = 0; spot < state.length; spot++) {
    if (state[spot]! > UNKNOWN || isMine(spot)) continue;
    if (spot === origin || sheet.around.includes(spot - origin)) continue;
    anywhere.push(spot);
    if (state[spot] === UNKNOWN && stuck.owner[spot] === 0) beyond.push(spot);
  }
  // A mine put beyond the frontier spoils no deduction made so far, but must not pile up there.
  const roomy = beyond.length * 1.3 > (anywhere.length * stuck.interior) / ground.length;
  const homes = roomy && beyond.length > 8 * blocking.length ? beyond : anywhere;
  if (blocking.length === 0 || homes.length < blocking.length) return false;
  for (const mine of blocking) {
    const drawn = random.below(homes.length);
    moveMine(
      board,
      ground,
      indexOf(board, sheet.cellOf(mine)),
      indexOf(board, sheet.cellOf(homes[drawn]!)),
    );
    homes[drawn] = homes.at(-1)!;
    homes.pop();
  }
  return true;
}
