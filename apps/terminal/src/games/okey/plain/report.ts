import { formatTiles, type HandResult } from "@pegbox/core/okey";
import { t } from "@pegbox/messages/okey-lines";
import { t as table } from "@pegbox/messages/okey-screen";
import type { Lesson } from "@pegbox/play";
import {
  clustersOf,
  headlineOf,
  type LogEntry,
  reckoningOf,
  type TileExample,
  type TilePlace,
  type ViewModel,
} from "@pegbox/play/games/okey";
import { sheetLines } from "../sheet.ts";
import { speakGroup, speakRack, speakScores } from "./speech.ts";

/** Complete groups stand in brackets. */
function rackLine({ rack }: ViewModel): string {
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

export function rackLines(viewModel: ViewModel, byEar: boolean): string[] {
  return byEar ? speakRack(viewModel) : [rackLine(viewModel)];
}

export function logLines(log: readonly LogEntry[], byEar: boolean): string[] {
  return log.map(({ text, changes }) => {
    if (changes === undefined) return text;
    const told = changes.map(byEar ? t.spokenChange : table.change);
    return t.logChanges({ text, changes: told });
  });
}

export function tableLines(viewModel: ViewModel, byEar: boolean): string[] {
  const { okey, stock, safe } = viewModel.snapshot.view;
  const facts = t.table({ okey, stock, safe });
  return viewModel.rack === null ? [facts] : [facts, ...rackLines(viewModel, byEar)];
}

export function pileLines(places: readonly TilePlace[], byEar: boolean): string[] {
  const list = (tiles: readonly string[]): string => tiles.join(byEar ? ", " : " ");
  return places.map(({ name, pile, taken }) => {
    const tiles = { name, pile: list(pile), taken: list(taken) };
    return t.pile({ ...tiles, discarded: pile.length > 0, took: taken.length > 0 });
  });
}

export function resultLines({ snapshot }: ViewModel, result: HandResult, byEar: boolean): string[] {
  if (byEar) {
    return [
      headlineOf(snapshot, result),
      ...(result.win
        ? [t.spokenWin({ okey: result.okey }), ...result.win.groups.map(speakGroup)]
        : []),
      ...reckoningOf(snapshot, result),
      ...speakScores(snapshot, result.index),
    ];
  }
  const groups = result.win?.groups.map(({ tiles }) => `[${formatTiles(tiles)}]`);
  return [
    headlineOf(snapshot, result),
    ...(groups ? [t.winningRack({ okey: result.okey, groups: groups.join(" ") })] : []),
    ...reckoningOf(snapshot, result),
    ...sheetLines(snapshot, result.index, result.index + 1),
  ];
}

export function lessonLines(lessons: readonly Lesson<TileExample>[]): string[] {
  return lessons.flatMap(({ title, paragraphs, example = [] }) => [
    "",
    t.lessonTitle({ title }),
    ...paragraphs,
    ...example.map(({ tiles, says }) => `  ${formatTiles(tiles)}: ${says}`),
  ]);
}
