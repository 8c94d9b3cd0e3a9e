import { balance, weighAlone } from "./combine.ts";
import type { Piece } from "./piece.ts";
import { type Sheet, UNKNOWN } from "./sheet.ts";

const MOST_SWEEPS = 40;
const MOST_ADJUSTMENTS = 400_000;
const MOST_BALANCED = 2000;
/** No estimate comes nearer than this to a certainty. */
const DOUBT = 1e-6;

/**
 * Chances past the work limit. The counted pieces are weighed each alone, so what they prove still
 * holds. Around the `loose` clues, odds are scaled in turn until each clue expects its number.
 * Writes those spots into `chance`, and returns the interior's chance.
 */
export function estimate(
  sheet: Sheet,
  pieces: readonly Piece[],
  loose: readonly number[],
  chance: Float64Array,
): number {
  const { state, around } = sheet;
  const density = doubted(sheet.minesLeft / sheet.unknown);
  const sweeps = Math.min(MOST_SWEEPS, Math.ceil(MOST_ADJUSTMENTS / loose.length));
  for (let sweep = 0; sweep < sweeps; sweep++) {
    for (const clue of loose) {
      const need = sheet.need(clue);
      let expected = 0;
      for (let side = 0; side < 8; side++) {
        const spot = clue + around[side]!;
        if (state[spot] !== UNKNOWN) continue;
        chance[spot] ||= density;
        expected += chance[spot];
      }
      const open = sheet.unknownNear[clue]!;
      const scale = (need * (open - expected)) / (expected * (open - need));
      for (let side = 0; side < 8; side++) {
        const spot = clue + around[side]!;
        if (state[spot] !== UNKNOWN) continue;
        const mined = chance[spot]! * scale;
        chance[spot] = doubted(mined / (mined + 1 - chance[spot]!));
      }
    }
  }
  let interior = sheet.unknown;
  let spare = sheet.minesLeft;
  for (let spot = 0; spot < chance.length; spot++) {
    if (chance[spot]! > 0) interior--;
    spare -= chance[spot]!;
  }
  for (const piece of pieces) {
    interior -= piece.size;
    spare -= piece.least;
  }
  // An even sample of the pieces finds the tilt as well as all of them would.
  const step = Math.ceil(pieces.length / MOST_BALANCED) || 1;
  const sample = pieces.filter((_, at) => at % step === 0);
  const tilt = balance(sample, interior / step, spare / step);
  for (const piece of pieces) weighAlone(piece, tilt);
  return doubted(1 / (1 + Math.exp(-tilt)));
}

function doubted(chance: number): number {
  return Math.min(1 - DOUBT, Math.max(DOUBT, chance));
}
