import { type Count, MINED, SAFE, type Sheet, UNKNOWN } from "@pegbox/core/minesweeper/solver";
import { canTeach } from "./lookAhead.ts";

/** What can be told of a supposed position, without playing on from it. */
export interface Prospects {
  /** 1 if no safe spot can teach anything. */
  stuck: number;
  /** Falls from 1 with each safe spot that can. */
  fewFreed: number;
  /** Roughly, the chance that none of those settles all its neighbours. */
  unsettled: number;
  /** Falls from 1 as those spots look further into the interior. */
  hemmedIn: number;
  /** The least risk, times `unsettled`. */
  looming: number;
  /** The least and the second least risk if stuck, or else 0. */
  firstRisk: number;
  secondRisk: number;
  /** The third least risk, stuck or not. */
  thirdRisk: number;
  /** How many interior neighbours the safest guess has. */
  exposure: number;
  /** The doubt on spots with at most one doubtful neighbour, and on those with two or three. */
  lone: number;
  cramped: number;
  /** The mines still to be found, beyond what the board's density would put on the doubtful spots. */
  surplus: number;
  /** Near 1 when little is decided, and when little interior is left. */
  early: number;
  late: number;
}

/** The spot to reveal next on a supposed line: a safe one, or else about the safest. */
export interface Step {
  readonly spot: number;
  readonly risk: number;
}

/** An interior spot with this many unknown neighbours is like most others. */
const ORDINARY = 5;
const EVEN = 0.5;

/** Sizes up the positions that one search supposes, in scratch space of its own. */
export class Surveyor {
  private readonly sheet: Sheet;
  private readonly chance: Float64Array;
  private readonly onEdge: Uint8Array;

  constructor(sheet: Sheet) {
    this.sheet = sheet;
    this.chance = new Float64Array(sheet.state.length);
    this.onEdge = new Uint8Array(sheet.state.length);
  }

  survey(count: Count): { prospects: Prospects; next: Step | null } {
    const { sheet, chance, onEdge } = this;
    const { state, around, unknownNear, board } = sheet;
    this.chart(count);
    let least = EVEN;
    let second = count.interior > 1 && count.interiorChance > 0 ? count.interiorChance : EVEN;
    let third = second;
    let [freed, unsettled, reach, exposure, lone, cramped, doubtful, mines] = [
      0, 1, 0, 0, 0, 0, 0, 0,
    ];
    let next: Step | null = null;
    let appeal = 0;
    for (let spot = 0; spot < state.length; spot++) {
      const risk = chance[spot]!;
      if ((state[spot] !== UNKNOWN && state[spot] !== SAFE) || risk === 1) continue;
      if (risk > 0) {
        doubtful++;
        mines += risk;
        if (onEdge[spot] === 0 && unknownNear[spot]! >= ORDINARY) continue;
      }
      let allSafe = 1;
      let allMined = 1;
      let open = 0;
      let known = 0;
      for (let side = 0; side < 8; side++) {
        const other = spot + around[side]!;
        const theirs = chance[other]!;
        if (theirs === 0 || theirs === 1) continue;
        allSafe *= 1 - theirs;
        allMined *= theirs;
        open++;
        known += onEdge[other]!;
      }
      if (open <= 1) lone += risk * (1 - risk);
      else if (open <= 3) cramped += risk * (1 - risk);
      if (open === 0 || (risk > 0 && risk >= third && (1 - risk) * 1.2 <= appeal)) continue;
      if (!canTeach(sheet, spot)) continue;
      let own: number;
      if (risk === 0) {
        freed++;
        unsettled *= Math.max(0, 1 - allSafe - allMined);
        reach += open - known;
        own = 2 + allSafe + allMined + (0.3 * known) / open;
      } else {
        if (risk < least) exposure = open - known;
        third = Math.min(third, Math.max(second, risk));
        second = Math.min(second, Math.max(least, risk));
        least = Math.min(least, risk);
        own = (1 - risk) * (1 + 0.15 * allSafe) + 0.02 * onEdge[spot]!;
      }
      if (own > appeal) [appeal, next] = [own, { spot, risk }];
    }
    const cells = board.width * board.height;
    const stuck = freed === 0 && doubtful > 0 ? 1 : 0;
    const prospects: Prospects = {
      stuck,
      fewFreed: 0.7 ** freed,
      unsettled,
      hemmedIn: Math.exp(-reach / 6),
      looming: unsettled * least,
      firstRisk: stuck * least,
      secondRisk: stuck * second,
      thirdRisk: third,
      exposure,
      lone,
      cramped,
      surplus: mines - (doubtful * board.mines) / cells,
      early: Math.exp((doubtful - cells) / 30),
      late: Math.exp(-count.interior / 10),
    };
    return { prospects, next };
  }

  private chart({ pieces, interiorChance }: Count): void {
    const { chance, onEdge } = this;
    const { state } = this.sheet;
    onEdge.fill(0);
    for (let spot = 0; spot < state.length; spot++) {
      chance[spot] = state[spot] === UNKNOWN ? interiorChance : state[spot] === MINED ? 1 : 0;
    }
    for (const { boxes, chances } of pieces) {
      for (let box = 0; box < boxes.length; box++) {
        for (const spot of boxes[box]!.spots) {
          chance[spot] = chances[box]!;
          onEdge[spot] = 1;
        }
      }
    }
  }
}
