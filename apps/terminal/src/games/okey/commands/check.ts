import { plural, unwrap } from "@pegbox/core";
import {
  arrange,
  checkRack,
  formatTiles,
  type Group,
  judge,
  okeyOf,
  RACK_SIZE,
  type Tile,
  type Verdict,
} from "@pegbox/core/okey";
import { tabulate } from "../../../frame/output.ts";
import { readRequest, type TypedRequest } from "./request.ts";

interface Report extends Verdict {
  /** The complete melds or pairs. */
  readonly groups: readonly (readonly Tile[])[];
  readonly fragments: readonly (readonly Tile[])[];
  readonly loose: readonly Tile[];
}

export function check(request: TypedRequest): { value: Report; lines(): string[] } {
  const { indicator, tiles } = readRequest(request);
  unwrap(checkRack(tiles, indicator, [RACK_SIZE]));
  const verdict = judge(tiles, indicator);
  const { groups, fragments, loose } = arrange(tiles, indicator);
  return {
    value: { ...verdict, groups: groups.map((group) => group.tiles), fragments, loose },
    lines: () => [
      `${headline(verdict)} The okey is ${okeyOf(indicator)}.`,
      ...tabulate(
        [
          ...groups.map((group) => [
            group.kind,
            formatTiles(group.tiles),
            standIns(group, indicator),
          ]),
          ...fragments.map((fragment) => ["part", formatTiles(fragment)]),
          ...(loose.length > 0 ? [["loose", formatTiles(loose)]] : []),
        ],
        "lll",
      ).map((line) => `  ${line}`),
    ],
  };
}

function headline({ melds, pairs, distance }: Verdict): string {
  if (pairs) return `A win by seven pairs${melds ? ", and by melds" : ""}.`;
  return melds ? "A win by melds." : `Not a win: ${plural(distance, "tile")} away.`;
}

function standIns({ tiles, faces }: Group, indicator: Tile): string {
  const okey = okeyOf(indicator);
  return tiles
    .flatMap((tile, at) =>
      tile === faces[at] ? [] : `${tile === okey ? "okey" : tile} as ${faces[at]}`,
    )
    .join(", ");
}
