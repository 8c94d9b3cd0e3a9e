import { formatTiles, type HandResult } from "@pegbox/core/okey";
import { t } from "@pegbox/messages/okey-lines";
import {
  clustersOf,
  HOW_TO_PLAY,
  headlineOf,
  reckoningOf,
  type ViewModel,
} from "@pegbox/play/games/okey";
import { sheetLines } from "../sheet.ts";

/** Complete groups stand in brackets. */
export function rackLine({ rack }: ViewModel): string {
  const clusters = clustersOf(rack ?? []).map(({ from, pieces }) =>
    pieces.map(({ tile }, step) => {
      const group = rack?.[from + step]?.group;
      const opens = group?.from === from + step;
      const closes = group && group.from + group.tiles.length === from + step + 1;
      return `${opens ? "[" : ""}${tile}${closes ? "]" : ""}`;
    }),
  );
  return t.rack({ clusters: clusters.map(formatTiles) });
}

export function tableLines(viewModel: ViewModel): string[] {
  const { okey, stock, safe } = viewModel.snapshot.view;
  const table = t.table({ okey, stock, safe });
  return viewModel.rack === null ? [table] : [table, rackLine(viewModel)];
}

export function pileLines({ places }: ViewModel): string[] {
  return places.map(({ name, pile, taken }) => {
    const tiles = { name, pile: formatTiles(pile), taken: formatTiles(taken) };
    return t.pile({ ...tiles, discarded: pile.length > 0, took: taken.length > 0 });
  });
}

export function resultLines({ snapshot }: ViewModel, result: HandResult): string[] {
  const groups = result.win?.groups.map(({ tiles }) => `[${formatTiles(tiles)}]`);
  return [
    headlineOf(snapshot, result),
    ...(groups ? [t.winningRack({ okey: result.okey, groups: groups.join(" ") })] : []),
    ...reckoningOf(snapshot, result),
    ...sheetLines(snapshot, result.index, result.index + 1),
  ];
}

export function howToPlay(): string[] {
  return HOW_TO_PLAY.flatMap(({ title, paragraphs, example = [] }) => [
    "",
    t.lessonTitle({ title }),
    ...paragraphs,
    ...example.map(({ tiles, says }) => `  ${formatTiles(tiles)}: ${says}`),
  ]);
}
