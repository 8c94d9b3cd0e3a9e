import { plural } from "@pegbox/core";
import { formatTiles, type HandResult } from "@pegbox/core/okey";
import { clustersOf, HOW_TO_PLAY, headlineOf, type Picture, reckoningOf } from "@pegbox/play/okey";
import { sheetLines } from "../sheet.ts";

/** Complete groups stand in brackets. */
export function rackLine({ rack }: Picture): string {
  const clusters = clustersOf(rack ?? []).map(({ from, pieces }) =>
    pieces.map(({ tile }, step) => {
      const group = rack?.[from + step]?.group;
      const opens = group?.from === from + step;
      const closes = group && group.from + group.tiles.length === from + step + 1;
      return `${opens ? "[" : ""}${tile}${closes ? "]" : ""}`;
    }),
  );
  return `Rack: ${clusters.map(formatTiles).join(", ")}`;
}

export function tableLines(picture: Picture): string[] {
  const { okey, stock, safe } = picture.scene.view;
  const table = `Okey ${okey}. Stock ${stock}. Safe ${plural(safe, "chip")}.`;
  return picture.rack === null ? [table] : [table, rackLine(picture)];
}

export function pileLines({ places }: Picture): string[] {
  return places.map(({ name, pile, taken }) => {
    const took = taken.length > 0 ? `; took ${formatTiles(taken)}` : "";
    return `${name}: ${pile.length > 0 ? `discarded ${formatTiles(pile)}` : "no discards"}${took}.`;
  });
}

export function resultLines({ scene }: Picture, result: HandResult): string[] {
  const groups = result.win?.groups.map(({ tiles }) => `[${formatTiles(tiles)}]`);
  return [
    headlineOf(scene, result),
    ...(groups ? [`Winning rack, with ${result.okey} wild: ${groups.join(" ")}`] : []),
    ...reckoningOf(scene, result),
    ...sheetLines(scene, result.index, result.index + 1),
  ];
}

export function howToPlay(): string[] {
  return HOW_TO_PLAY.flatMap(({ title, paragraphs, example = [] }) => [
    "",
    `${title}.`,
    ...paragraphs,
    ...example.map(({ tiles, says }) => `  ${formatTiles(tiles)}: ${says}`),
  ]);
}
