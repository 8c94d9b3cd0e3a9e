/*
 * What the tiles in sight say about those that are not. Players keep tiles that have company, so a
 * tile whose neighbours are gone is likelier to come round, and less likely to be wanted. Both
 * effects were fitted by regression on hands between medium bots: see docs/okey-solver.md.
 */
import {
  faceOf,
  okeyOf,
  seatAfter,
  seatBefore,
  TILES,
  type Tile,
  without,
} from "@pegbox/core/okey";
import type { Position } from "./position.ts";
import { placeOf, type Supply, WILD } from "./solver/bits.ts";
import type { Outlook } from "./solver/lookahead.ts";

/** What a tile adds to the logarithm of another's chance, by how the two are related. */
type Pull = readonly [twin: number, adjacent: number, oneApart: number, sameNumber: number];

type Evidence = readonly (readonly [tiles: readonly Tile[], pull: Pull])[];

/** By number. The ends of a colour make fewer runs. */
const COMES_BY_NUMBER = [0.07, 0.1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.03, 0.09];
const WANTED_BY_NUMBER = [-0.22, -0.28, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -0.3];
const WANTED = -0.87;

/** Nobody throws an okey away, and by now another player may hold it. */
const OKEY_COMES = 0.45;

/** The turns that each player gets from the stock of a table of four. */
const TURNS = 12;

export function outlookOf(position: Position): Outlook {
  const { table, seen } = position;
  const players = table?.rules.players ?? 4;
  return {
    supply: supplyOf(position),
    lateness: Math.min(1, seen.length / (TURNS * players)),
    future: table ? Math.min(1, (table.stock + 1) / (players + 2)) : 1,
  };
}

/** The chance that the next player would take this tile. */
export function dangerOf({ indicator, rack, seen, table }: Position, tile: Tile): number {
  const okey = okeyOf(indicator);
  const evidence: Evidence[number][] = [[rack, [0.14, -0.29, -0.14, -0.18]]];
  if (table) {
    const next = seatAfter(table.turn, table.rules.players);
    evidence.push(
      [
        [indicator, ...seen],
        [0.24, -0.34, -0.2, -0.28],
      ],
      [table.discards[next] ?? [], [-1.61, -0.22, -0.11, 0]],
      [table.taken[next] ?? [], [-1.13, 0.54, 0.32, -0.24]],
      [table.discards[table.turn] ?? [], [-1.15, 0, 0, 0]],
    );
  } else
    evidence.push([
      [indicator, ...seen],
      [-0.13, -0.39, -0.23, -0.27],
    ]);
  const face = faceOf(tile, okey);
  const odds = WANTED + (WANTED_BY_NUMBER[face % 13] ?? 0) + (pullsOf(evidence, okey)[face] ?? 0);
  return 1 / (1 + Math.exp(-odds));
}

function supplyOf({ indicator, rack, offered, seen, table }: Position): Supply {
  const okey = okeyOf(indicator);
  const gone = [indicator, ...seen];
  const inSight = [...gone, ...rack, ...(offered === null ? [] : [offered])];
  const evidence: Evidence[number][] = [[rack, [0, 0.07, 0.04, 0.05]]];
  if (table) {
    const before = seatBefore(table.turn, table.rules.players);
    evidence.push(
      [gone, [-0.07, 0.11, 0.06, 0.05]],
      [table.discards[before] ?? [], [0.05, -0.1, -0.09, -0.07]],
    );
    for (const [seat, taken] of table.taken.entries()) {
      if (seat === table.turn) continue;
      evidence.push([
        taken,
        seat === before ? [0.24, -0.2, -0.13, -0.08] : [0, -0.12, -0.09, -0.07],
      ]);
      const passedOn = table.taken[seatAfter(seat, table.rules.players)] ?? [];
      inSight.push(...without(taken, ...(table.discards[seat] ?? []), ...passedOn));
    }
  } else evidence.push([gone, [-0.06, 0.08, 0.03, 0.03]]);

  const supply = new Float64Array(64);
  for (const tile of TILES) supply[placeOf(tile, okey)] = 2;
  for (const place of inSight.map((tile) => placeOf(tile, okey))) {
    supply[place] = Math.max(0, (supply[place] ?? 0) - 1);
  }
  const pulls = pullsOf(evidence, okey);
  const weighted = supply.map((copies, place) => {
    const pull = (pulls[place - 3 * (place >> 4)] ?? 0) + (COMES_BY_NUMBER[place & 15] ?? 0);
    return copies * Math.exp(pull);
  });
  const naturals = (list: Supply): number => list.subarray(0, WILD).reduce((a, b) => a + b);
  const scale = naturals(supply) / (naturals(weighted) || 1);
  return weighted.map((copies, place) =>
    place === WILD ? OKEY_COMES * (supply[WILD] ?? 0) : scale * copies,
  );
}

/** By face: the sum of all the pulls on it. */
function pullsOf(evidence: Evidence, okey: Tile): Float64Array {
  const sums = new Float64Array(52);
  const add = (face: number, pull: number): void => {
    sums[face] = (sums[face] ?? 0) + pull;
  };
  for (const [tiles, [twin, adjacent, oneApart, sameNumber]] of evidence) {
    for (const face of tiles.filter((tile) => tile !== okey).map((tile) => faceOf(tile, okey))) {
      const step = face % 13;
      add(face, twin);
      for (const colours of [1, 2, 3]) add((face + 13 * colours) % 52, sameNumber);
      for (const gap of [-2, -1, 1, 2]) {
        // A 1 also follows 13.
        const other = step === 0 && gap < 0 ? 13 + gap : step + gap;
        if (other < 0 || other > 13) continue;
        add(face - step + (other % 13), Math.abs(gap) === 1 ? adjacent : oneApart);
      }
    }
  }
  return sums;
}
