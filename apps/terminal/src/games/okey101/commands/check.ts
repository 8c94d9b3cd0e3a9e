import { unwrap } from "@pegbox/core";
import { checkRack, okeyOf, type Tile } from "@pegbox/core/okey";
import { OPENING, pointsOf, RACK_SIZE } from "@pegbox/core/okey101";
import { type Arrangement, arrange } from "@pegbox/core/okey101/solver";
import { t as okey } from "@pegbox/messages/okey-reports";
import { m, t } from "@pegbox/messages/okey101-commands";
import { reject } from "../../../frame/exit.ts";
import { tabulate } from "../../../frame/output.ts";
import { groupRow } from "../../okey/commands/groupRow.ts";
import type { RackAnswer } from "../../okey/commands/rack.ts";
import { readRequest, type TypedRequest } from "../../okey/commands/request.ts";

const MOST_TILES = RACK_SIZE + 1;

interface Report {
  readonly points: number;
  readonly pairs: number;
  /** The melds that make the points. */
  readonly groups: readonly (readonly Tile[])[];
  readonly loose: readonly Tile[];
  readonly pairGroups: readonly (readonly Tile[])[];
}

export function check(request: TypedRequest): RackAnswer<Report> {
  const { indicator, tiles } = readRequest(request);
  const count = tiles.length;
  if (count < 1 || count > MOST_TILES) reject(m.wrongCount({ most: MOST_TILES, count }));
  unwrap(checkRack(tiles, indicator, [count]));
  const melds = arrange(tiles, indicator, "melds");
  const pairs = arrange(tiles, indicator, "pairs");
  const tilesIn = ({ groups }: Arrangement): (readonly Tile[])[] => groups.map((one) => one.tiles);
  const counts = { points: melds.value, pairs: pairs.value };
  return {
    value: { ...counts, groups: tilesIn(melds), loose: melds.loose, pairGroups: tilesIn(pairs) },
    lines: () => [
      okey.verdict({ verdict: t.worth(counts), okey: okeyOf(indicator) }),
      verdictOn(counts),
      ...rowsOf(melds, pairs, indicator),
    ],
  };
}

function verdictOn(counts: Pick<Report, "points" | "pairs">): string {
  const points = OPENING.melds - counts.points;
  const pairs = OPENING.pairs - counts.pairs;
  if (points > 0 && pairs > 0) return t.short({ points, pairs });
  return points > 0 || pairs > 0 ? t.opens({ inPairs: points > 0 }) : t.opensEitherWay();
}

function rowsOf(melds: Arrangement, pairs: Arrangement, indicator: Tile): string[] {
  const rows = [
    ...melds.groups.map((group) =>
      groupRow(group, indicator).toSpliced(2, 0, `${pointsOf(group)}`),
    ),
    ...pairs.groups.map((group) => groupRow(group, indicator).toSpliced(2, 0, "")),
  ];
  const lines = tabulate(rows, "llrl").map((line) => `  ${line}`);
  // The loose tiles would widen the table for every row.
  const loose = melds.loose.length > 0 ? [t.loose({ tiles: melds.loose.join(" ") })] : [];
  const heading = pairs.groups.length > 0 ? [t.inPairs()] : [];
  return lines.toSpliced(melds.groups.length, 0, ...loose, ...heading);
}
