import { formatTiles, type Group, okeyOf, type Tile } from "@pegbox/core/okey";
import { t } from "@pegbox/messages/okey-reports";

/** A group's kind, its tiles, and what its jokers stand for. */
export function groupRow(group: Group, indicator: Tile): string[] {
  return [t.group(group), formatTiles(group.tiles), standIns(group, indicator)];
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
