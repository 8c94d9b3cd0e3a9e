import { unwrap } from "@pegbox/core";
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
import { t } from "@pegbox/messages/okey-reports";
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
      t.verdict({ verdict: headline(verdict), okey: okeyOf(indicator) }),
      ...tabulate(
        [
          ...groups.map((group) => [
            t.group(group),
            formatTiles(group.tiles),
            standIns(group, indicator),
          ]),
          ...fragments.map((fragment) => [t.part(), formatTiles(fragment)]),
          ...(loose.length > 0 ? [[t.loose(), formatTiles(loose)]] : []),
        ],
        "lll",
      ).map((line) => `  ${line}`),
    ],
  };
}

function headline({ melds, pairs, distance }: Verdict): string {
  if (pairs) return melds ? t.doubleWin() : t.pairWin();
  return melds ? t.meldWin() : t.noWin({ distance });
}

function standIns({ tiles, faces }: Group, indicator: Tile): string {
  const okey = okeyOf(indicator);
  return tiles
    .flatMap((tile, at) => {
      const face = faces[at] ?? tile;
      return tile === face ? [] : t.standIn({ wild: tile === okey, tile, face });
    })
    .join(", ");
}
