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
import { type DemandClue, type Pull, type SupplyClue, WEIGHTS } from "./weights.ts";

export type Evidence<Clue extends string> = readonly (readonly [Clue, readonly Tile[]])[];

/** The turns that each player gets from the stock of a table of four. */
const TURNS = 12;

export function outlookOf(position: Position): Outlook {
  const { table, seen, weights = WEIGHTS } = position;
  const players = table?.rules.players ?? 4;
  return {
    supply: supplyOf(position),
    lateness: Math.min(1, seen.length / (TURNS * players)),
    future: table ? Math.min(1, (table.stock + 1) / (players + 2)) : 1,
    weights,
  };
}

/** The chance that the next player would take this tile. */
export function dangerOf(position: Position, tile: Tile): number {
  const { base, byNumber, pulls } = (position.weights ?? WEIGHTS).demand;
  const okey = okeyOf(position.indicator);
  const face = faceOf(tile, okey);
  const pull = pullsOf(demandEvidence(position), pulls, okey)[face] ?? 0;
  return 1 / (1 + Math.exp(-(base + (byNumber[face % 13] ?? 0) + pull)));
}

export function demandEvidence({ indicator, rack, seen, table }: Position): Evidence<DemandClue> {
  const gone = [indicator, ...seen];
  if (!table)
    return [
      ["rack", rack],
      ["heap", gone],
    ];
  const next = seatAfter(table.turn, table.rules.players);
  return [
    ["rack", rack],
    ["gone", gone],
    ["thrownNext", table.discards[next] ?? []],
    ["takenNext", table.taken[next] ?? []],
    ["passedOver", table.discards[table.turn] ?? []],
  ];
}

export function supplyEvidence({ indicator, rack, seen, table }: Position): Evidence<SupplyClue> {
  const gone = [indicator, ...seen];
  if (!table)
    return [
      ["rack", rack],
      ["heap", gone],
    ];
  const before = seatBefore(table.turn, table.rules.players);
  const taken = table.taken
    .map((tiles, seat) => [seat === before ? "takenBefore" : "takenElsewhere", tiles] as const)
    .toSpliced(table.turn, 1);
  return [["rack", rack], ["gone", gone], ["thrownBefore", table.discards[before] ?? []], ...taken];
}

/** By place: the copies that are neither in sight nor known to be on another rack. */
export function unseenCopies({ indicator, rack, offered, seen, table }: Position): Supply {
  const okey = okeyOf(indicator);
  const inSight = [indicator, ...seen, ...rack, ...(offered === null ? [] : [offered])];
  table?.taken.forEach((taken, seat) => {
    if (seat === table.turn) return;
    const passedOn = table.taken[seatAfter(seat, table.rules.players)] ?? [];
    inSight.push(...without(taken, ...(table.discards[seat] ?? []), ...passedOn));
  });
  const copies = new Float64Array(64);
  for (const tile of TILES) copies[placeOf(tile, okey)] = 2;
  for (const place of inSight.map((tile) => placeOf(tile, okey))) {
    copies[place] = Math.max(0, (copies[place] ?? 0) - 1);
  }
  return copies;
}

function supplyOf(position: Position): Supply {
  const weights = (position.weights ?? WEIGHTS).supply;
  const supply = unseenCopies(position);
  const pulls = pullsOf(supplyEvidence(position), weights.pulls, okeyOf(position.indicator));
  const weighted = supply.map((copies, place) => {
    const pull = (pulls[place - 3 * (place >> 4)] ?? 0) + (weights.byNumber[place & 15] ?? 0);
    return copies * Math.exp(pull);
  });
  const naturals = (list: Supply): number => list.subarray(0, WILD).reduce((a, b) => a + b);
  const scale = naturals(supply) / (naturals(weighted) || 1);
  return weighted.map((copies, place) =>
    place === WILD ? weights.okey * (supply[WILD] ?? 0) : scale * copies,
  );
}

/** By face: the sum of all the pulls on it. */
export function pullsOf<Clue extends string>(
  evidence: Evidence<Clue>,
  pulls: Readonly<Record<Clue, Pull>>,
  okey: Tile,
): Float64Array {
  const sums = new Float64Array(52);
  const add = (face: number, pull: number): void => {
    sums[face] = (sums[face] ?? 0) + pull;
  };
  for (const [clue, tiles] of evidence) {
    const [twin, adjacent, oneApart, sameNumber] = pulls[clue];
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
