import { unwrap } from "@pegbox/core";
import {
  arrange,
  checkRack,
  closestDiscards,
  formatTiles,
  judge,
  okeyOf,
  RACK_SIZE,
  type Tile,
  type Verdict,
  without,
} from "@pegbox/core/okey";
import { t } from "@pegbox/messages/okey-reports";
import { tabulate } from "../../../frame/output.ts";
import { groupRow } from "./groupRow.ts";
import type { RackAnswer } from "./rack.ts";
import { readRequest, type TypedRequest } from "./request.ts";

interface Report extends Verdict {
  /** The complete melds or pairs. */
  readonly groups: readonly (readonly Tile[])[];
  readonly fragments: readonly (readonly Tile[])[];
  readonly loose: readonly Tile[];
  /** Of 15 tiles, the one to put in the middle or, short of a win, to let go. The rest are judged. */
  readonly discard?: Tile;
}

export function check(request: TypedRequest): RackAnswer<Report> {
  const { indicator, tiles: held } = readRequest(request);
  unwrap(checkRack(held, indicator));
  const discard = held.length > RACK_SIZE ? spareTile(held, indicator) : undefined;
  const tiles = discard === undefined ? held : without(held, discard);
  const verdict = judge(tiles, indicator);
  const { groups, fragments, loose } = arrange(tiles, indicator);
  return {
    value: { ...verdict, groups: groups.map((group) => group.tiles), fragments, loose, discard },
    lines: () => [
      t.verdict({ verdict: headline(verdict), okey: okeyOf(indicator) }),
      ...(discard === undefined ? [] : [t.spare({ wins: verdict.distance === 0, tile: discard })]),
      ...tabulate(
        [
          ...groups.map((group) => groupRow(group, indicator)),
          ...fragments.map((fragment) => [t.part(), formatTiles(fragment)]),
          ...(loose.length > 0 ? [[t.loose(), formatTiles(loose)]] : []),
        ],
        "lll",
      ).map((line) => `  ${line}`),
    ],
  };
}

/** Finishing with the okey doubles the score, and so do seven pairs. Short of a win, the okey is kept. */
function spareTile(tiles: readonly Tile[], indicator: Tile): Tile | undefined {
  function worth(tile: Tile): number {
    const { pairs, distance } = judge(without(tiles, tile), indicator);
    const wild = tile === okeyOf(indicator);
    return distance > 0 ? -Number(wild) : 2 * Number(wild) + Number(pairs);
  }
  return closestDiscards(tiles, indicator).toSorted((a, b) => worth(b) - worth(a))[0];
}

function headline({ melds, pairs, distance }: Verdict): string {
  if (pairs) return melds ? t.doubleWin() : t.pairWin();
  return melds ? t.meldWin() : t.noWin({ distance });
}
